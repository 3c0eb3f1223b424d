<script lang="ts">
  import { onMount } from 'svelte';
  import { matching, SECTIONS } from '../../claims/lists';
  import NoMatch from '../../claims/NoMatch.svelte';
  import Search from '../../claims/Search.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Page from '../../parts/Page.svelte';
  import ResumeNotice from '../../parts/ResumeNotice.svelte';
  import { load, once, report } from '../../state/app.svelte';
  import { memory } from '../../state/memory.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import Advanced from './Advanced.svelte';
  import Backups from './Backups.svelte';
  import FormerRows from './FormerRows.svelte';
  import MemorySection from './MemorySection.svelte';

  let query = $state('');

  const view = $derived(memory.view);
  const rows = $derived(matching(view?.rows ?? [], query));
  const past = $derived(matching(view?.past ?? [], query));
  const archived = $derived(matching(view?.archived ?? [], query));
  const matches = $derived(rows.length + past.length + archived.length);
  const searching = $derived(query.trim() !== '');

  onMount(() => {
    void load(() => memory.load());
    return () => (memory.view = null);
  });

  const send = once(() => sending.begin('memory'));
  const undo = once(async () => {
    await memory.edit({ action: 'undo' });
    report(t.common.undone);
  });
</script>

<Page title={t.memory.title} lead={view ? t.memory.lead(view.rows.length) : undefined}>
  {#if view}
    <ResumeNotice />
    <div class="cluster"><Search bind:query {matches} /></div>
    {#each SECTIONS as section (section)}
      {const within = $derived(rows.filter((row) => row.section === section))}
      {#if within.length > 0 || !searching}<MemorySection {section} rows={within} {query} />{/if}
    {/each}
    {#if searching && matches === 0}<NoMatch clear={() => (query = '')} />{/if}
    <FormerRows title={t.memory.past} rows={past} />
    <FormerRows title={t.memory.archived} rows={archived} />
    {#if !searching}
      <Backups />
      <Advanced extensions={view.extensions} />
    {/if}
  {/if}
  {#snippet actions()}
    {#if view?.undo}<button class="plain" onclick={undo}><Icon name="undo" />{t.memory.undo[view.undo]}</button>{/if}
    <button class="primary" onclick={send}>{t.memory.send}</button>
  {/snippet}
</Page>
