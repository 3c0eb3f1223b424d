<script lang="ts">
  import { backend } from '../../backend';
  import type { MergeView, Settled } from '../../backend/types';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go, once } from '../../state/app.svelte';
  import { merge, type MergeStep } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import { textOf } from './cards';

  const { view }: { view: MergeView } = $props();

  const plan = $derived.by(() => {
    const plan = { add: [] as string[], change: [] as Settled[], remove: [] as string[], refused: 0, undecided: 0 };
    for (const { class: kind, decision, incoming, held } of view.changes) {
      const text = decision.choice === 'write' ? decision.text : textOf(incoming);
      if (decision.choice === 'later') plan.undecided += kind === 'existing' ? 0 : 1;
      else if (decision.choice === 'refuse') plan.refused += 1;
      else if (kind === 'retracted') plan.remove.push(textOf(held ?? incoming));
      else if (kind === 'conflict' && held && decision.choice !== 'keep_both') {
        plan.change.push({ winner: text, loser: textOf(held) });
      } else plan.add.push(text);
    }
    return plan;
  });

  const apply = once(async () => go({ name: 'merged', receipt: await backend.applyMerge() }));

  function revisit(step: MergeStep) {
    merge.step = merge.steps.includes(step) ? step : 'summary';
    merge.conflict = 0;
  }
</script>

{#snippet group(title: string, items: (string | Settled)[], step: MergeStep)}
  <TextList {title} {items}>
    {#snippet action()}<RowButton label={t.merge.change} subject={title} onclick={() => revisit(step)} />{/snippet}
  </TextList>
{/snippet}

<Page title={t.merge.lastTitle} lead={t.merge.lastLead} back={() => merge.move(-1)}>
  {#if plan.add.length + plan.change.length + plan.remove.length === 0}
    <Notice><p>{t.merge.nothingChosen}</p></Notice>
  {/if}
  {@render group(t.merge.toAdd, plan.add, 'new')}
  {@render group(t.merge.toChange, plan.change, 'conflict')}
  {@render group(t.merge.toRemove, plan.remove, 'retracted')}
  <div class="muted">
    {#if plan.refused > 0}<p>{t.merge.refused(plan.refused)}</p>{/if}
    {#if plan.undecided > 0}<p>{t.merge.undecided(plan.undecided)}</p>{/if}
  </div>
  {#snippet actions()}
    <button class="primary" onclick={apply}>{t.merge.apply}</button>
  {/snippet}
</Page>
