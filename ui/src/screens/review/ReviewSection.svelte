<script lang="ts">
  import type { Row, Section, Switches } from '../../backend/types';
  import SectionCard from '../../claims/SectionCard.svelte';
  import Paged from '../../parts/Paged.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { attempt } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { t } from '../../strings';
  import ReviewRow from './ReviewRow.svelte';

  const SHORTEST_PAGE = 10;
  const LONGEST_PAGE = 50;

  const { section, rows, switches, query }: { section: Section; rows: Row[]; switches: Switches; query: string } =
    $props();
  let paged = $state<{ rewind(): void }>();

  // The first page grows to hold what is ticked already, so that going on rarely needs a second.
  const preticked = $derived(review.preticked.filter((row) => row.section === section).length);
  const size = $derived(Math.min(LONGEST_PAGE, Math.max(SHORTEST_PAGE, preticked + 3)));
  const kept = $derived(rows.filter((row) => row.kept).length);

  async function add(text: string) {
    await review.edit({ action: 'add', section, text });
    paged?.rewind();
  }
</script>

{#snippet bulkButton(action: 'keep' | 'leave_out', reach: Row[], label: string)}
  {#if reach.length > 1}
    {const ids = $derived(reach.map((row) => row.id))}
    <RowButton {label} subject={t.sections[section]} onclick={() => attempt(() => review.edit({ action, ids }))} />
  {/if}
{/snippet}

<SectionCard {section} count={rows.length > 0 ? t.review.ticked(kept, rows.length) : t.claims.emptySection} {add}>
  {#key query}
    <Paged items={rows} {size} key={(row) => row.id} label={t.sections[section]} bind:this={paged}>
      {#snippet row(row)}<ReviewRow {row} {switches} />{/snippet}
      {#snippet bulk(shown)}
        {#if shown.length > 3}
          {const unticked = $derived(shown.filter((row) => !row.kept && !row.steering))}
          {const ticked = $derived(shown.filter((row) => row.kept))}
          {@render bulkButton('keep', unticked, t.review.keepThese(unticked.length))}
          {@render bulkButton('leave_out', ticked, t.review.leaveThese(ticked.length))}
        {/if}
      {/snippet}
    </Paged>
  {/key}
</SectionCard>
