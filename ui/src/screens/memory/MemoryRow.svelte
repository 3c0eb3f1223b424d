<script lang="ts">
  import type { Row } from '../../backend/types';
  import ClaimFacts from '../../claims/ClaimFacts.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { once, report } from '../../state/app.svelte';
  import { memory } from '../../state/memory.svelte';
  import { t } from '../../strings';
  import ClaimHistory from './ClaimHistory.svelte';
  import EraseButton from './EraseButton.svelte';
  import MemoryEditor from './MemoryEditor.svelte';

  /** A former row is one that was retracted or set aside. */
  const { row, former = false }: { row: Row; former?: boolean } = $props();
  let open = $state<'history' | 'editor' | null>(null);

  const toggle = (panel: typeof open) => (open = open === panel ? null : panel);

  const reinstate = once(async () => {
    await memory.edit({ action: 'reinstate', id: row.id });
    report(t.memory.reinstated);
  });
</script>

<div class="stack tight">
  <div class="cluster">
    <div class="grow">
      <p>{row.text}</p>
      <ClaimFacts {row} />
    </div>
    <div>
      <RowButton
        label={t.memory.history}
        subject={row.text}
        aria-expanded={open === 'history'}
        onclick={() => toggle('history')}
      />
      {#if former}
        <RowButton label={t.memory.reinstate} subject={row.text} onclick={reinstate} />
        <EraseButton subject={row.text} edit={{ action: 'erase', id: row.id }} />
      {:else}
        <RowButton
          label={t.claims.edit}
          subject={row.text}
          aria-expanded={open === 'editor'}
          onclick={() => toggle('editor')}
        />
      {/if}
    </div>
  </div>
  {#if open === 'history'}<ClaimHistory {row} />{/if}
  {#if open === 'editor'}<MemoryEditor {row} close={() => (open = null)} />{/if}
</div>

<style>
  .cluster {
    align-items: start;
  }
</style>
