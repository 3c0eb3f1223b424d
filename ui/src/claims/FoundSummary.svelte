<!-- @component What was read and skipped. While it is on screen, more chats are read. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { asFailure, backend } from '../backend';
  import type { Found } from '../backend/types';
  import Fold from '../parts/Fold.svelte';
  import Notice from '../parts/Notice.svelte';
  import { attempt, fail, report } from '../state/app.svelte';
  import { explain, providerName, t } from '../strings';
  import { day, list, month } from '../strings/format';

  /** Read unasked. More would keep a laptop's fan running for chats that matter less and less. */
  const ROUNDS = 3;

  const {
    found: given,
    name,
    showWaiting,
  }: { found: Found; name?: string; showWaiting: () => Promise<void> } = $props();
  let found = $derived(given);
  let reading = $state(false);
  let showing = true;

  const read = $derived(found.report);
  const skipped = $derived(read.skipped.reduce((sum, { count }) => sum + count, 0));
  const facts = $derived(
    [
      read.conversations > 0 && t.found.conversations(read.conversations),
      read.first_date && read.last_date && t.found.span(month(read.first_date), month(read.last_date)),
      read.notes > 0 && t.found.saved(read.notes),
      read.documents > 0 && t.found.documents(read.documents),
    ].filter(Boolean),
  );

  async function readOn() {
    reading = true;
    try {
      for (let round = 0; round < ROUNDS && showing && found.more_to_read; round++) found = await backend.readOn();
    } catch (thrown) {
      if (showing && asFailure(thrown).code !== 'cancelled') fail(thrown);
    }
    reading = false;
  }

  onMount(() => {
    void readOn();
    return () => (showing = false);
  });

  async function show() {
    await showWaiting();
    report(t.found.shown);
  }
</script>

{#if facts.length > 0}
  <div class="found">
    <div class="cluster apart">
      <p class="grow">
        <strong>{name || list(read.providers.map(providerName))}</strong>
        <span class="muted">{facts.join(' · ')}</span>
      </p>
      {#if found.waiting > 0}
        <button class="compact" onclick={() => attempt(show)}>{t.found.waiting(found.waiting)}</button>
      {/if}
    </div>
    {#if found.more_to_read}
      <div class="cluster">
        {#if found.read_back_to}<p class="small">{t.found.readBackTo(day(found.read_back_to))}</p>{/if}
        <button class="quiet" aria-disabled={reading} onclick={() => reading || readOn()}>
          {reading ? t.found.readingOn : t.found.readOn}
        </button>
      </div>
    {/if}
    {#if skipped > 0}
      <Fold title={t.found.skipped(skipped)}>
        <ul class="small">
          {#each read.skipped as { reason, count } (reason)}<li>
              {t.common.counted(t.found.reasons[reason], count)}
            </li>{/each}
        </ul>
      </Fold>
    {/if}
  </div>
{/if}
{#if read.warnings.length > 0}
  <Notice tone="caution">
    {#each read.warnings as warning, index (index)}<p>{explain(warning)}</p>{/each}
  </Notice>
{/if}

<style>
  .found {
    padding-left: 0.85rem;
    border-left: 3px solid var(--accent);
  }

  strong {
    margin-right: 0.4rem;
  }
</style>
