<script lang="ts">
  import { backend } from '../../backend';
  import type { MergeReceipt } from '../../backend/types';
  import Icon from '../../parts/Icon.svelte';
  import Page from '../../parts/Page.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go, goHome, leaveWizard, once, refreshOverview, report } from '../../state/app.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';
  import { locale } from '../../strings/locale.svelte';

  const { receipt }: { receipt: MergeReceipt } = $props();

  // With no change, Undo would reverse whatever came before the merge.
  const changed = $derived(receipt.added.length + receipt.settled.length + receipt.retracted.length > 0);

  const finish = once(leaveWizard);

  const save = once(async () => {
    const path = await backend.saveMergeReceipt(t.merged.save, locale.language);
    if (path) report(t.common.savedTo(path));
  });

  const undo = once(async () => {
    await backend.close();
    await backend.editMemory({ action: 'undo' });
    await goHome();
    report(t.common.undone);
  });

  const send = once(async () => {
    await backend.close();
    await refreshOverview();
    const { cards } = await backend.assistantCards();
    if (cards.some((card) => card.activity === 'active')) go({ name: 'assistants' });
    else await sending.begin('memory');
  });
</script>

<Page title={t.merged.title} lead={receipt.next_sync ? t.merged.nextSync(day(receipt.next_sync)) : undefined}>
  <TextList title={t.merged.added} items={receipt.added} />
  <TextList title={t.merged.settled} items={receipt.settled} />
  <TextList title={t.merged.retracted} items={receipt.retracted} />
  <div class="cluster apart">
    <div class="muted">
      {#if receipt.already_known > 0}<p>{t.merged.alreadyKnown(receipt.already_known)}</p>{/if}
      {#if receipt.refused > 0}<p>{t.merge.refused(receipt.refused)}</p>{/if}
      {#if receipt.undecided > 0}<p>{t.merge.undecided(receipt.undecided)}</p>{/if}
    </div>
    <button onclick={save}>{t.merged.save}</button>
  </div>
  {#snippet actions()}
    {#if changed}
      <button class="plain" onclick={undo}><Icon name="undo" />{t.memory.undo.merge}</button>
      <button onclick={send}>{t.merged.send}</button>
    {/if}
    <button class="primary" onclick={finish}>{t.common.done}</button>
  {/snippet}
</Page>
