<!-- @component What a person who only moves between assistants never needs. -->
<script lang="ts">
  import type { ExtensionView } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import { t } from '../../strings';
  import EraseButton from './EraseButton.svelte';

  const { extensions }: { extensions: ExtensionView[] } = $props();
</script>

<Fold card title={t.common.advanced}>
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
