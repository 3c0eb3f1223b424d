<script lang="ts">
  import type { MergeView } from '../../backend/types';
  import { focusHeading } from '../../state/focus';
  import { merge } from '../../state/merge.svelte';
  import Conflict from './Conflict.svelte';
  import LastLook from './LastLook.svelte';
  import NewClaims from './NewClaims.svelte';
  import Retractions from './Retractions.svelte';
  import Summary from './Summary.svelte';

  const { view }: { view: MergeView } = $props();

  const conflicts = $derived(merge.of('conflict'));
  const conflict = $derived(conflicts[merge.conflict]);
  const place = $derived(`${merge.step} ${merge.conflict}`);

  $effect(() => {
    if (place) focusHeading();
  });
</script>

{#key place}
  {#if merge.step === 'summary'}
    <Summary {view} />
  {:else if merge.step === 'new'}
    <NewClaims />
  {:else if merge.step === 'conflict' && conflict}
    <Conflict change={conflict} total={conflicts.length} />
  {:else if merge.step === 'retracted'}
    <Retractions />
  {:else}
    <LastLook {view} />
  {/if}
{/key}
