<script lang="ts">
  import type { Row, Section } from '../../backend/types';
  import SectionCard from '../../claims/SectionCard.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { memory } from '../../state/memory.svelte';
  import { t } from '../../strings';
  import { number } from '../../strings/format';
  import MemoryRow from './MemoryRow.svelte';

  const { section, rows, query }: { section: Section; rows: Row[]; query: string } = $props();
  let paged = $state<{ rewind(): void }>();

  // Newest first, so that a note just added is in view and an edit moves nothing.
  const ordered = $derived([...rows].sort((a, b) => b.id - a.id));

  async function add(text: string) {
    await memory.edit({ action: 'add', section, text });
    paged?.rewind();
  }
</script>

<SectionCard {section} count={rows.length > 0 ? number(rows.length) : t.claims.emptySection} {add}>
  {#key query}
    <Paged items={ordered} key={(row) => row.id} label={t.sections[section]} bind:this={paged}>
      {#snippet row(row)}<MemoryRow {row} />{/snippet}
    </Paged>
  {/key}
</SectionCard>
