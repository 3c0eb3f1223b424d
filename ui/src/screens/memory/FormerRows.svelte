<script lang="ts">
  import type { Row } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { t } from '../../strings';
  import MemoryRow from './MemoryRow.svelte';

  const { title, rows }: { title: string; rows: Row[] } = $props();
</script>

{#if rows.length > 0}
  <Fold card title={t.common.counted(title, rows.length)}>
    <Paged items={rows} key={(row) => row.id} label={title}>
      {#snippet row(row)}<MemoryRow {row} former />{/snippet}
    </Paged>
  </Fold>
{/if}
