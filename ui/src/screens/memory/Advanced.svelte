<!-- @component What a person who only moves between assistants never needs. -->
<script lang="ts">
  import type { ExtensionView } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import { go } from '../../state/app.svelte';
  import { t } from '../../strings';
  import EraseButton from './EraseButton.svelte';

  const { extensions }: { extensions: ExtensionView[] } = $props();

  const openAgent = () => go({ name: 'agent', route: 'claude-code', back: { name: 'memory' } });
</script>

<Fold card title={t.common.advanced}>
  <section class="stack tight">
    <h2>{t.agent.heading}</h2>
    <div class="cluster">
      <p class="grow muted">{t.agent.hint}</p>
      <button onclick={openAgent}>{t.agent.open}</button>
    </div>
  </section>
  <section class="stack tight">
    <h2>{t.memory.extensions}</h2>
    {#each extensions as { heading, text }, index (index)}
      <p class="well verbatim">{text}</p>
      <div><EraseButton subject={heading} edit={{ action: 'erase_extension', heading }} /></div>
    {:else}
      <p class="muted">{t.memory.noExtensions}</p>
    {/each}
  </section>
</Fold>
