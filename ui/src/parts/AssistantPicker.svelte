<script lang="ts">
  import type { Assistant } from '../backend/types';
  import { t } from '../strings';
  import { worded } from '../strings/locale.svelte';
  import Fold from './Fold.svelte';
  import Monogram from './Monogram.svelte';

  const { assistants, choose }: { assistants: Assistant[]; choose: (assistant: Assistant) => void } = $props();
</script>

{#snippet tiles(main: boolean)}
  <ul>
    {#each assistants.filter((assistant) => assistant.main === main) as assistant (assistant.id)}
      <li>
        <button class="card" onclick={() => choose(assistant)}><Monogram {assistant} />{worded(assistant.name)}</button>
      </li>
    {/each}
  </ul>
{/snippet}

{@render tiles(true)}
<Fold title={t.common.moreAssistants}>{@render tiles(false)}</Fold>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13.5rem, 100%), 1fr));
    gap: 0.75rem;
  }

  button {
    gap: 0.8rem;
    justify-content: start;
    width: 100%;
    height: 100%;
    font-size: 1.05rem;
    text-align: start;
  }

  button:hover {
    border-color: var(--accent);
  }
</style>
