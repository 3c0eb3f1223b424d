<script lang="ts">
  import { backend } from '../../backend';
  import type { Finding, Problem, UpkeepEdit } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import Paged from '../../parts/Paged.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { attempt, go } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { t } from '../../strings';

  const { finding, edit }: { finding: Finding; edit: (edit: UpkeepEdit) => void } = $props();

  const { severity, problem, fix, keep_both } = $derived(finding);
  const [sentence, action] = $derived(worded(problem));

  function worded(problem: Problem): [sentence: string, action: string] {
    switch (problem.kind) {
      case 'damaged_index':
        return [t.upkeep.damagedIndex, t.upkeep.rebuild];
      case 'contradiction':
      case 'duplicate':
        return [t.upkeep[problem.kind], t.upkeep.archiveOlder];
      case 'stale_inbox':
        return [t.upkeep.staleInbox(problem.count), t.merge.leaveThese(problem.count)];
      case 'far_behind':
        return [t.upkeep.farBehind(catalogue.nameOf(problem.route), problem.count), t.assistants.update];
      case 'undated':
        return [t.upkeep.undated(problem.texts.length), t.upkeep.confirmToday];
    }
  }

  async function update() {
    const { cards } = await backend.assistantCards();
    const card = cards.find(({ number }) => problem.kind === 'far_behind' && number === problem.number);
    go(card ? { name: 'update', card, copyAtOnce: card.last_sent !== null } : { name: 'assistants' });
  }
</script>

<div class="cluster">
  <div class="grow">
    <p>
      <span class={['tag', { danger: severity === 'severe', caution: severity === 'worth_fixing' }]}>
        {t.upkeep.severities[severity]}
      </span>
      {sentence}
    </p>
    {#if 'older' in problem}
      <p class="small">{t.common.about(t.upkeep.newer, problem.newer)}</p>
      <p class="small">{t.common.about(t.upkeep.older, problem.older)}</p>
    {:else if problem.kind === 'undated'}
      <Fold title={t.review.showUnseen}>
        <Paged items={problem.texts} label={sentence}>{#snippet row(text)}{text}{/snippet}</Paged>
      </Fold>
    {/if}
  </div>
  {#if keep_both && 'older' in problem}
    <RowButton class="compact" label={t.upkeep.keepBoth} subject={problem.older} onclick={() => edit(keep_both)} />
  {/if}
  <RowButton
    class="compact"
    label={action}
    subject={'older' in problem ? problem.older : sentence}
    onclick={() => (fix ? edit(fix) : attempt(update))}
  />
</div>

<style>
  .cluster {
    align-items: start;
  }
</style>
