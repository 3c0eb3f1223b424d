<script lang="ts">
  import type { Screen } from '../state/app.svelte';
  import { merge } from '../state/merge.svelte';
  import { review } from '../state/review.svelte';
  import { sending } from '../state/sending.svelte';
  import Agent from './agents/Agent.svelte';
  import Persona from './agents/Persona.svelte';
  import Arrival from './assistants/Arrival.svelte';
  import Assistants from './assistants/Assistants.svelte';
  import Update from './assistants/Update.svelte';
  import Damaged from './memory/Damaged.svelte';
  import Memory from './memory/Memory.svelte';
  import Merge from './merge/Merge.svelte';
  import Merged from './merge/Merged.svelte';
  import Review from './review/Review.svelte';
  import Deliver from './send/Deliver.svelte';
  import Destination from './send/Destination.svelte';
  import Privacy from './send/Privacy.svelte';
  import Receipt from './send/Receipt.svelte';
  import Guide from './start/Guide.svelte';
  import PasteText from './start/PasteText.svelte';
  import Questions from './start/Questions.svelte';
  import Start from './start/Start.svelte';
  import Timeline from './upkeep/Timeline.svelte';
  import Upkeep from './upkeep/Upkeep.svelte';

  const props: { screen: Screen } = $props();
  // Each screen gets a component of its own, and work that ends after it has gone must still see this one.
  // svelte-ignore state_referenced_locally
  const screen = props.screen;
</script>

{#if screen.name === 'start'}
  <Start />
{:else if screen.name === 'guide'}
  <Guide back={screen.back} />
{:else if screen.name === 'paste'}
  <PasteText back={screen.back} />
{:else if screen.name === 'questions'}
  <Questions back={screen.back} />
{:else if screen.name === 'review' && review.view}
  <Review view={review.view} />
{:else if screen.name === 'privacy' && sending.privacy}
  <Privacy view={sending.privacy} />
{:else if screen.name === 'destination'}
  <Destination />
{:else if screen.name === 'deliver'}
  <Deliver assistant={screen.assistant} />
{:else if screen.name === 'receipt' && sending.receipt}
  <Receipt receipt={sending.receipt} />
{:else if screen.name === 'memory'}
  <Memory />
{:else if screen.name === 'merge' && merge.view}
  <Merge view={merge.view} />
{:else if screen.name === 'merged'}
  <Merged receipt={screen.receipt} />
{:else if screen.name === 'assistants'}
  <Assistants />
{:else if screen.name === 'update'}
  <Update card={screen.card} copyAtOnce={screen.copyAtOnce} />
{:else if screen.name === 'arrival'}
  <Arrival card={screen.card} />
{:else if screen.name === 'agent'}
  <Agent route={screen.route} back={screen.back} />
{:else if screen.name === 'persona'}
  <Persona route={screen.route} />
{:else if screen.name === 'upkeep'}
  <Upkeep />
{:else if screen.name === 'timeline'}
  <Timeline />
{:else if screen.name === 'damaged'}
  <Damaged hasCopy={screen.hasCopy} />
{/if}
