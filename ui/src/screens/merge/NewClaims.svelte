<script lang="ts">
  import type { ChangeView } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { attempt, speak } from '../../state/app.svelte';
  import { merge } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import ChangeRow from './ChangeRow.svelte';

  const all = $derived(merge.of('new'));
  // A planted order is shown with its warning, not folded away.
  const suggested = $derived(all.filter((change) => change.suggested || change.steering));
  const doubtful = $derived(all.filter((change) => !change.suggested && !change.steering));
  const status = $derived(
    t.merge.chosen(all.filter(({ decision }) => decision.choice === 'accept').length, all.length),
  );

  async function decideAll(changes: ChangeView[], choice: 'accept' | 'refuse') {
    if (await attempt(() => merge.decide(changes, { choice }))) await speak(status);
  }
</script>

{#snippet row(change: ChangeView)}
  <ChangeRow {change} accept={t.merge.add} refuse={t.merge.leaveOut} />
{/snippet}

{#snippet rest()}
  <Paged items={doubtful} key={(change) => change.id} label={t.merge.doubtful} {row} />
{/snippet}

<Page title={t.merge.newTitle} lead={t.merge.newLead} {status} back={() => merge.move(-1)}>
  <div class="card list">
    {#if suggested.length > 0}
      <Paged items={suggested} size={25} key={(change) => change.id} label={t.merge.classes.new} {row}>
        {#snippet bulk(shown)}
          {const reach = $derived(shown.filter((change) => !change.steering))}
          {#if reach.length > 1}
            <button onclick={() => decideAll(reach, 'accept')}>{t.merge.addThese(reach.length)}</button>
            <button class="plain" onclick={() => decideAll(reach, 'refuse')}>{t.merge.leaveThese(reach.length)}</button>
          {/if}
        {/snippet}
      </Paged>
    {:else}
      {@render rest()}
    {/if}
  </div>
  {#if suggested.length > 0 && doubtful.length > 0}
    <Fold card title={t.common.counted(t.merge.doubtful, doubtful.length)}>{@render rest()}</Fold>
  {/if}
  {#snippet actions()}
    <button class="primary" onclick={() => merge.move(1)}>{t.common.next}</button>
  {/snippet}
</Page>
