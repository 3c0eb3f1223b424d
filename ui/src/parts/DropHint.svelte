<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../backend';
  import { t } from '../strings';
  import Icon from './Icon.svelte';

  let hovering = $state(false);

  onMount(() => void backend.onFilesHovering((now) => (hovering = now)));
</script>

{#if hovering}
  <div aria-hidden="true"><Icon name="drop" />{t.common.dropNow}</div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0.75rem;
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
    border: 2px dashed var(--accent);
    border-radius: var(--bubble);
    background: var(--accent-soft);
    color: var(--link);
    font: 520 2rem var(--display);
    opacity: 0.96;
    pointer-events: none;
  }
</style>
