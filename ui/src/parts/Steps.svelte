<script lang="ts">
  import type { Worded } from '../backend/types';
  import { worded } from '../strings/locale.svelte';

  const { steps }: { steps: Worded[] } = $props();
</script>

<ol class="stack tight">
  {#each steps as step, index (index)}<li>{worded(step)}</li>{/each}
</ol>

<style>
  ol {
    counter-reset: step;
  }

  li {
    display: flex;
    gap: 0.7rem;
    counter-increment: step;
  }

  li::before {
    content: counter(step);
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--link);
    font: 700 0.8125rem/1.5rem var(--text);
    text-align: center;
  }
</style>
