<script lang="ts">
  import { tick } from 'svelte';
  import type { ReviewView, Section } from '../../backend/types';
  import FoundSummary from '../../claims/FoundSummary.svelte';
  import { matching, SECTIONS } from '../../claims/lists';
  import NoMatch from '../../claims/NoMatch.svelte';
  import Search from '../../claims/Search.svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { app, attempt, fail, go, leaveWizard, once, report } from '../../state/app.svelte';
  import { focusHeading } from '../../state/focus';
  import { review } from '../../state/review.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import ReviewSection from './ReviewSection.svelte';
  import UnseenDialog from './UnseenDialog.svelte';

  const { view }: { view: ReviewView } = $props();
  let query = $state('');
  /** Narrows the list to ticked rows that had not been shown. */
  let only = $state.raw<Set<number> | null>(null);
  let discarding = $state<Confirm>();
  let unseen = $state<UnseenDialog>();

  // Empty sections go last. The order is settled once, so that none moves when it gains a row.
  const isEmpty = (section: Section) => Number(!view.rows.some((row) => row.section === section));
  const sections = [...SECTIONS].sort((a, b) => isEmpty(a) - isEmpty(b));

  const rows = $derived(matching(only ? view.rows.filter((row) => only?.has(row.id)) : view.rows, query));
  const narrowed = $derived(only !== null || query.trim() !== '');

  const next = once(async () => {
    const hidden = review.tickedButUnseen();
    if (hidden.length > 0) unseen?.ask(hidden.map((row) => row.id));
    else if (view.rows.some((row) => row.kept)) await sending.begin('review');
    else fail({ code: 'nothing_to_send' });
  });

  async function narrow(ids: number[] | null) {
    only = ids && new Set(ids);
    query = '';
    await tick();
    focusHeading();
  }

  async function undo() {
    await review.edit({ action: 'undo' });
    report(t.common.undone);
  }
</script>

<Page
  title={only ? t.review.unseen : t.review.title}
  lead={t.review.lead}
  status={t.review.size(view.kept, view.characters)}
  backLabel={only ? t.review.backToAll : t.review.discard}
  back={() => (only ? narrow(null) : view.is_practice ? attempt(leaveWizard) : discarding?.show())}
>
  {#if view.is_practice}<Notice><p>{t.review.practice}</p></Notice>{/if}
  <FoundSummary found={view.found} showWaiting={() => review.edit({ action: 'show_waiting' })} />
  {#if view.thin}
    <Notice>
      <p>{t.review.thin}</p>
      <div class="cluster">
        <button class="compact" onclick={() => go({ name: 'paste', back: app.screen })}>{t.guide.ask}</button>
        <button class="compact" onclick={() => go({ name: 'questions', back: app.screen })}>{t.guide.questions}</button>
      </div>
    </Notice>
  {/if}
  <div class="cluster tools">
    <Search bind:query matches={rows.length} />
    {#if !view.is_practice}<Toggle
        look="box"
        label={t.claims.isWork}
        on={view.is_work}
        change={(on) => attempt(() => review.edit({ action: 'work', on }))}
      />{/if}
  </div>
  {#key only}
    {#each sections as section (section)}
      {const within = $derived(rows.filter((row) => row.section === section))}
      {#if within.length > 0 || !narrowed}
        <ReviewSection {section} rows={within} switches={view.switches} {query} />
      {/if}
    {/each}
  {/key}
  {#if narrowed && rows.length === 0}<NoMatch clear={() => narrow(null)} />{/if}

  {#snippet actions()}
    {#if view.can_undo}<button class="plain" onclick={() => attempt(undo)}>
        <Icon name="undo" />{t.common.undo}
      </button>{/if}
    <button class="primary" onclick={next}>{t.common.next}</button>
  {/snippet}
</Page>

<UnseenDialog show={narrow} bind:this={unseen} />
<Confirm
  title={t.review.discardTitle}
  text={t.review.discardText}
  yes={t.review.discardNow}
  then={leaveWizard}
  bind:this={discarding}
/>

<style>
  .tools {
    column-gap: 1.5rem;
  }
</style>
