<!-- @component Content that is drawn only once it is asked for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { title, card = false, children }: { title: string; card?: boolean; children: Snippet } = $props();
  let open = $state(false);
</script>

<details class={{ card }} bind:open>
  <summary><span><Icon name="forward" /></span>{title}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  .card {
    padding-block: 0.65rem;
  }

  .card[open] {
    padding-bottom: var(--inset);
  }

  summary {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    min-height: 1.9rem;
    border-radius: 0.3rem;
    color: var(--link);
    font-size: 0.9375rem;
    font-weight: 600;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  span {
    display: flex;
    flex: none;
    font-size: 0.8rem;
  }

  details[open] > summary span {
    transform: rotate(90deg);
  }

  div {
    padding-top: 0.5rem;
  }
</style>
