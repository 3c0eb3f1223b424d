<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { AssistantEdit, AssistantsView } from '../../backend/types';
  import Empty from '../../parts/Empty.svelte';
  import Page from '../../parts/Page.svelte';
  import { load, once, refreshOverview } from '../../state/app.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import AddAssistant from './AddAssistant.svelte';
  import AssistantCard from './AssistantCard.svelte';

  let view = $state.raw<AssistantsView | null>(null);

  async function show(answer: Promise<AssistantsView>) {
    view = await answer;
    await refreshOverview();
  }

  const edit = (edit: AssistantEdit) => show(backend.editAssistants(edit));
  const send = once(() => sending.begin('memory'));

  onMount(() => void load(() => show(backend.assistantCards())));
</script>

<Page title={t.assistants.title} lead={t.assistants.lead}>
  {#if view}
    {#if view.cards.length === 0}
      <Empty icon="chat" title={t.assistants.none} hint={t.assistants.noneHint}>
        <button class="primary" onclick={send}>{t.memory.send}</button>
      </Empty>
    {:else}
      <ul class="stack">
        {#each view.cards as card (card.number)}
          <li class="card stack"><AssistantCard {card} sets={view.sets} {edit} /></li>
        {/each}
      </ul>
    {/if}
    <AddAssistant add={(route) => edit({ action: 'add', route })} />
  {/if}
</Page>
