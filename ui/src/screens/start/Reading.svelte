<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { ReadingView } from '../../backend/types';
  import Page from '../../parts/Page.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { speak } from '../../state/app.svelte';
  import { focusHeading } from '../../state/focus';
  import { t } from '../../strings';

  const POLL_MS = 200;

  let view = $state.raw<ReadingView>({ counts: { stage: 'reading', done: 0, total: 0, conversations: 0 }, early: [] });
  const stage = $derived(t.reading.stages[view.counts.stage]);

  onMount(() => {
    focusHeading();
    const timer = setInterval(async () => (view = await backend.reading()), POLL_MS);
    return () => clearInterval(timer);
  });

  $effect(() => void speak(stage));
</script>

<Page title={t.reading.title} lead={t.reading.lead}>
  <div class="card stack">
    <div class="cluster apart">
      <strong>{stage}</strong>
      {#if view.counts.conversations > 0}<p class="muted">{t.reading.conversations(view.counts.conversations)}</p>{/if}
    </div>
    {#if view.counts.done < view.counts.total}
      <progress aria-label={stage} value={view.counts.done} max={view.counts.total}></progress>
    {:else}
      <progress aria-label={stage}></progress>
    {/if}
  </div>
  <TextList title={t.reading.early} items={view.early} />
  {#snippet actions()}
    <button onclick={backend.cancel}>{t.common.cancel}</button>
  {/snippet}
</Page>
