<script lang="ts">
  import type { Receipt } from '../../backend/types';
  import { SECTIONS } from '../../claims/lists';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import Tally from '../../parts/Tally.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go, leaveWizard, once } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';

  const { receipt }: { receipt: Receipt } = $props();

  const hasExport = $derived(sending.from === 'review' && review.view?.found.report.conversations);
  const finish = once(leaveWizard);
</script>

<Page title={t.receipt.title} lead={t.receipt.lead(receipt.hidden_count)}>
  {#if sending.savedTo}<Notice><p>{t.common.savedTo(sending.savedTo)}</p></Notice>{/if}
  <Tally counts={SECTIONS.map((section) => [t.sections[section], receipt.per_section[section] ?? 0])} />
  <Notice tone="caution">
    <h2>{t.receipt.warningTitle}</h2>
    <p>{t.receipt.warning}</p>
    {#if hasExport && !review.view?.is_practice}<p>{t.receipt.original}</p>{/if}
  </Notice>
  {#if receipt.since_last}
    {const { date, added, updated, removed } = $derived(receipt.since_last)}
    <section class="card stack">
      <h2>{t.receipt.since(date && day(date))}</h2>
      {#if added.length + updated.length + removed.length === 0}<p class="muted">{t.receipt.unchanged}</p>{/if}
      <TextList nested title={t.receipt.added} items={added} />
      <TextList nested title={t.receipt.updated} items={updated} />
      <TextList nested title={t.receipt.removed} items={removed} />
    </section>
  {/if}
  <TextList title={t.receipt.unverified} items={receipt.unverified} />
  {#snippet actions()}
    <button onclick={() => go({ name: 'destination' })}>{t.receipt.another}</button>
    <button class="primary" onclick={finish}>{t.common.done}</button>
  {/snippet}
</Page>
