<!-- @component Stands in for a vendor's logo, which is not ours to use. -->
<script lang="ts">
  import type { Assistant } from '../backend/types';
  import Icon from './Icon.svelte';

  const { assistant }: { assistant: Assistant | undefined } = $props();

  const letters = $derived(assistant?.id === 'generic' ? undefined : assistant?.name.en.slice(0, 2));
</script>

<span aria-hidden="true" data-letters={letters} style:--hue={(assistant?.order ?? 0) * 67 + 100}>
  {#if !letters}<Icon name="chat" />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 0.9rem 0.9rem 0.9rem 0.2rem;
    background: hsl(var(--hue) 38% 87%);
    color: hsl(var(--hue) 45% 20%);
    font: 600 1.05rem var(--display);
  }

  span[data-letters]::before {
    content: attr(data-letters);
  }
</style>
