<script lang="ts">
  import type { Piece } from '../backend/types';

  const { pieces }: { pieces: Piece[] } = $props();
</script>

<!-- The spaces around a word stay outside its mark. -->
{#snippet mark(text: string)}
  {text.match(/^\s*/)?.[0]}<mark>{text.trim()}</mark>{text.slice(text.trimEnd().length)}
{/snippet}

{#each pieces as { text, marked }, index (index)}{#if marked}{@render mark(text)}{:else}{text}{/if}{/each}
