<!-- @component A change with its yes and no. Pressing the chosen one again leaves it undecided. -->
<script lang="ts">
  import type { Card, ChangeView } from '../../backend/types';
  import Notice from '../../parts/Notice.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { attempt } from '../../state/app.svelte';
  import { merge } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import { factsOf, textOf } from './cards';

  interface Props {
    change: ChangeView;
    /** The side that the row is about. */
    card?: Card;
    aside?: string | null;
    accept: string;
    refuse?: string;
  }

  const { change, card = change.incoming, aside, accept, refuse }: Props = $props();
</script>

{#snippet answer(choice: 'accept' | 'refuse', label: string)}
  {const chosen = $derived(change.decision.choice === choice)}
  <RowButton
    class="compact"
    {label}
    subject={textOf(card)}
    aria-pressed={chosen}
    onclick={() => attempt(() => merge.decide([change], { choice: chosen ? 'later' : choice }))}
  />
{/snippet}

<div class="stack tight">
  <div class="cluster">
    <div class="grow">
      <p>{textOf(card)}</p>
      <p class="small">{aside ?? factsOf(card)}</p>
    </div>
    {@render answer('accept', accept)}
    {#if refuse}{@render answer('refuse', refuse)}{/if}
  </div>
  {#if change.steering}<Notice tone="caution"><p>{t.claims.steering}</p></Notice>{/if}
</div>
