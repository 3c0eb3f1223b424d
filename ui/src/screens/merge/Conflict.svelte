<script lang="ts">
  import type { Card, ChangeView, Decision } from '../../backend/types';
  import { toggled } from '../../claims/lists';
  import Choice from '../../parts/Choice.svelte';
  import Marked from '../../parts/Marked.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import { once } from '../../state/app.svelte';
  import { merge } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import { factsOf, textOf } from './cards';

  const CHOICES: Decision['choice'][] = ['refuse', 'accept', 'keep_both', 'write', 'later'];

  const { change, total }: { change: ChangeView; total: number } = $props();
  // svelte-ignore state_referenced_locally
  const { id, decision, incoming } = change;
  let choice = $state(decision.choice !== 'later' || merge.postponed.includes(id) ? decision.choice : null);
  let text = $state(decision.choice === 'write' ? decision.text : textOf(incoming));

  const options = $derived(
    CHOICES.map((value) => {
      const advice = change.recommendation;
      const advised = advice && value === (advice.take_incoming ? 'accept' : 'refuse');
      return { value, label: t.merge.choices[value], hint: advised ? t.merge.reasons[advice.reason] : undefined };
    }),
  );

  const leave = (by: 1 | -1) =>
    once(async () => {
      if (choice) await merge.decide([change], choice === 'write' ? { choice, text } : { choice });
      merge.postponed = toggled(merge.postponed, id, choice === 'later');
      merge.move(by);
    });
  const back = leave(-1);
  const next = leave(1);
</script>

{#snippet side(title: string, card: Card)}
  <section class="card stack tight">
    <h2>{title}</h2>
    <p class="claim"><Marked pieces={card.text} /></p>
    <p class="small">{factsOf(card)}</p>
  </section>
{/snippet}

<Page title={t.merge.conflictTitle(merge.conflict + 1, total)} lead={t.merge.conflictLead} {back}>
  <div class="columns">
    {#if change.held}{@render side(t.merge.youHave, change.held)}{/if}
    {@render side(t.merge.theySay, change.incoming)}
  </div>
  {#if change.steering}<Notice tone="caution"><p>{t.claims.steering}</p></Notice>{/if}
  <div class="card stack">
    <Choice legend={t.merge.question} {options} value={choice} change={(value) => (choice = value)} />
    {#if choice === 'write'}
      <label class="field">{t.merge.ownWording}<textarea rows="2" bind:value={text}></textarea></label>
    {/if}
  </div>
  {#snippet actions()}
    <button class="primary" onclick={next}>{t.common.next}</button>
  {/snippet}
</Page>

<style>
  section {
    border-radius: 1.25rem 1.25rem 1.25rem 0.3rem;
  }

  section + section {
    border-radius: 1.25rem 1.25rem 0.3rem;
  }

  h2 {
    color: var(--link);
    font: 650 0.9375rem var(--text);
  }

  .claim {
    font-size: 1.2rem;
  }
</style>
