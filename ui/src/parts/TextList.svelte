<!-- @component Sentences under a counted heading; nothing at all when there are none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Settled } from '../backend/types';
  import { t } from '../strings';
  import Paged from './Paged.svelte';
  import Replaced from './Replaced.svelte';

  interface Props {
    title: string;
    items: (string | Settled)[];
    /** Inside another card. */
    nested?: boolean;
    action?: Snippet;
  }

  const { title, items, nested = false, action }: Props = $props();
</script>

{#if items.length > 0}
  <section class={['stack tight', { card: !nested }]}>
    <div class="cluster apart">
      <svelte:element this={nested ? 'h3' : 'h2'}>{t.common.counted(title, items.length)}</svelte:element>
      {@render action?.()}
    </div>
    <Paged {items} label={title}>
      {#snippet row(item)}
        {#if typeof item === 'string'}{item}{:else}<Replaced now={item.winner} before={item.loser} />{/if}
      {/snippet}
    </Paged>
  </section>
{/if}
