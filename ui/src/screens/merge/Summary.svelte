<script lang="ts">
  import { backend } from '../../backend';
  import type { Class, MergeView } from '../../backend/types';
  import FoundSummary from '../../claims/FoundSummary.svelte';
  import HiddenList from '../../claims/HiddenList.svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import Tally from '../../parts/Tally.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { attempt, leaveWizard, once } from '../../state/app.svelte';
  import { merge } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import { textOf } from './cards';
  import ChangeRow from './ChangeRow.svelte';

  const CLASSES: Class[] = ['new', 'conflict', 'retracted', 'existing'];

  const { view }: { view: MergeView } = $props();
  let discarding = $state<Confirm>();

  const known = $derived(merge.of('existing'));
  const decided = $derived(view.changes.some((change) => change.decision.choice !== 'later'));
  const nothingNew = $derived(known.length === view.changes.length && view.extensions.length === 0);
  const leave = once(leaveWizard);

  async function showWaiting() {
    merge.view = await backend.showWaitingChanges();
  }
</script>

<Page
  title={nothingNew ? t.merge.nothingTitle : t.merge.title}
  lead={nothingNew ? t.merge.nothingLead : t.merge.lead}
  backLabel={t.common.cancel}
  back={() => (decided ? discarding?.show() : leave())}
>
  {#if view.other_subject}<Notice tone="danger"><p>{t.merge.otherSubject(view.other_subject)}</p></Notice>{/if}
  <Tally counts={CLASSES.map((kind) => [t.merge.classes[kind], merge.of(kind).length])} />
  <FoundSummary found={view.found} name={view.source} {showWaiting} />
  {#if view.warnings.length > 0}
    <Notice tone="caution">
      {#each new Set(view.warnings) as warning (warning)}<p>{t.warnings[warning]}</p>{/each}
    </Notice>
  {/if}
  {#if view.stopped.length > 0}
    <Fold card title={t.common.counted(t.merge.stopped, view.stopped.length)}>
      <HiddenList items={view.stopped} label={t.merge.stopped} />
    </Fold>
  {/if}
  {#if known.length > 0}
    <Fold card title={t.merge.known}>
      <Paged items={known} key={(change) => change.id} label={t.merge.classes.existing}>
        {#snippet row(change)}
          {const held = $derived(change.held && textOf(change.held))}
          <ChangeRow
            {change}
            accept={t.merge.addAnyway}
            aside={held && held !== textOf(change.incoming) ? t.common.about(t.merge.youHave, held) : null}
          />
        {/snippet}
      </Paged>
    </Fold>
  {/if}
  {#if view.extensions.length > 0}
    <Fold card title={t.common.counted(t.merge.extensions, view.extensions.length)}>
      {#each view.extensions as { text }, index (index)}<p class="well verbatim">{text}</p>{/each}
    </Fold>
  {/if}
  {#if view.refused_before > 0}<p class="muted">{t.merge.refusedBefore(view.refused_before)}</p>{/if}
  {#if !nothingNew}
    <Toggle
      look="box"
      label={t.claims.isWork}
      on={view.is_work}
      change={(on) => attempt(async () => (merge.view = await backend.markMergeWork(on)))}
    />
  {/if}
  {#snippet actions()}
    {#if nothingNew && !decided}
      <button class="primary" onclick={leave}>{t.common.done}</button>
    {:else}
      <button class="primary" onclick={() => merge.move(1)}>{t.common.next}</button>
    {/if}
  {/snippet}
</Page>

<Confirm
  title={t.merge.discardTitle}
  text={t.merge.discardText}
  yes={t.merge.discardNow}
  then={leaveWizard}
  bind:this={discarding}
/>
