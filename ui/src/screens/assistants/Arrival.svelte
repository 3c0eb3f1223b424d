<script lang="ts">
  import { backend } from '../../backend';
  import type { Arrival, AssistantCard } from '../../backend/types';
  import AskAndPaste from '../../parts/AskAndPaste.svelte';
  import Page from '../../parts/Page.svelte';
  import { go, once } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { t } from '../../strings';
  import ArrivalResult from './ArrivalResult.svelte';

  const { card }: { card: AssistantCard } = $props();
  let answer = $state('');
  let arrival = $state.raw<Arrival | null>(null);

  const check = once(async () => (arrival = await backend.checkArrival(card.number, answer)));
  const back = once(async () => (arrival = null));
</script>

{#if arrival}
  <ArrivalResult {card} {arrival} {answer} {back} />
{:else}
  <Page
    look="wide"
    title={t.arrival.title(catalogue.nameOf(card.route))}
    lead={t.arrival.lead}
    back={() => go({ name: 'assistants' })}
  >
    <AskAndPaste bind:answer />
    {#snippet actions()}
      <button class="primary" onclick={check}>{t.arrival.check}</button>
    {/snippet}
  </Page>
{/if}
