<script lang="ts">
  import type { Hidden } from '../backend/types';
  import Marked from '../parts/Marked.svelte';
  import Paged from '../parts/Paged.svelte';
  import { t } from '../strings';

  const { items, label }: { items: Hidden[]; label: string } = $props();
</script>

<Paged {items} {label}>
  {#snippet row({ kinds, before, after })}
    <p><Marked pieces={after} /></p>
    {#if before.length > 0}<p class="small">{t.privacy.before} <Marked pieces={before} /></p>{/if}
    <p class="cluster">
      {#each new Set(kinds) as kind (kind)}<span class="tag">{t.kinds[kind]}</span>{/each}
    </p>
  {/snippet}
</Paged>

<style>
  p + p {
    margin-top: 0.2rem;
  }
</style>
