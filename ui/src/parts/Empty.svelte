<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon, { type IconName } from './Icon.svelte';

  const { icon, title, hint, children }: { icon: IconName; title: string; hint?: string; children?: Snippet } =
    $props();
</script>

<div class="card stack tight">
  <span><Icon name={icon} /></span>
  <h2>{title}</h2>
  {#if hint}<p class="muted">{hint}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    justify-items: center;
    padding-block: 2.5rem;
    text-align: center;
  }

  span {
    display: flex;
    margin-bottom: 0.25rem;
    padding: 0.8rem;
    border-radius: 1rem 1rem 1rem 0.2rem;
    background: var(--accent-soft);
    color: var(--link);
    font-size: 1.25rem;
  }
</style>
