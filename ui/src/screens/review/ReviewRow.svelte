<script lang="ts">
  import { backend } from '../../backend';
  import type { Quote, Row, Switches } from '../../backend/types';
  import ClaimEditor, { type SharedEdit } from '../../claims/ClaimEditor.svelte';
  import ClaimFacts from '../../claims/ClaimFacts.svelte';
  import Quotes from '../../claims/Quotes.svelte';
  import Notice from '../../parts/Notice.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { attempt, report } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { t } from '../../strings';
  import RowSwitches from './RowSwitches.svelte';

  const { row, switches }: { row: Row; switches: Switches } = $props();
  let editing = $state(false);
  let quotes = $state.raw<Quote[] | null>(null);

  $effect(() => review.noteDisplayed(row));

  const keep = (on: boolean) => attempt(() => review.edit({ action: on ? 'keep' : 'leave_out', ids: [row.id] }));

  const toggleQuotes = () => attempt(async () => (quotes = quotes ? null : await backend.quotes(row.id)));

  async function save(edits: SharedEdit[]) {
    for (const edit of edits) await review.edit(edit);
  }

  async function disown(conversation: string) {
    await review.edit({ action: 'not_me', conversation });
    quotes = null;
    report(t.claims.notMeDone);
  }
</script>

<div class="cluster top">
  <div class="grow">
    <Toggle look="box" label={row.text} on={row.kept} change={keep} />
    <div class="under"><ClaimFacts {row} /></div>
  </div>
  <div>
    {#if row.times_seen > 0}
      <RowButton label={t.claims.source} subject={row.text} aria-expanded={quotes !== null} onclick={toggleQuotes} />
    {/if}
    <RowButton label={t.claims.edit} subject={row.text} aria-expanded={editing} onclick={() => (editing = !editing)} />
  </div>
</div>
<div class="under stack tight extras">
  {#if row.steering}<Notice tone="caution"><p>{t.claims.steering}</p></Notice>{/if}
  {#if row.kept}<RowSwitches {row} {switches} />{/if}
  {#if quotes}
    <div class="well">
      <Quotes {quotes} disown={(conversation) => attempt(() => disown(conversation))} />
    </div>
  {/if}
  {#if editing}<ClaimEditor {row} {save} close={() => (editing = false)} />{/if}
</div>

<style>
  .top {
    align-items: start;
  }

  .extras:has(:global(*)) {
    margin-top: 0.4rem;
  }

  @media (min-width: 30rem) {
    .under {
      padding-left: 2.2rem;
    }
  }
</style>
