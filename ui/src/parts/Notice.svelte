<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { tone = 'info', children }: { tone?: 'info' | 'caution' | 'danger'; children: Snippet } = $props();
</script>

<div class="notice {tone}">
  <span><Icon name={tone === 'info' ? 'info' : 'warning'} /></span>
  <div class="stack tight">{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.65rem;
    padding: 0.75rem 1rem;
    border: 1px solid transparent;
    border-radius: 0.75rem;
    background: var(--accent-soft);
  }

  span {
    display: flex;
    align-items: center;
    height: 1.5em;
    color: var(--link);
  }

  .caution {
    background: var(--caution-soft);
  }

  .caution span {
    color: var(--caution);
  }

  .danger {
    background: var(--danger-soft);
  }

  .danger span {
    color: var(--danger);
  }
</style>
