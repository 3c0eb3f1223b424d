<script lang="ts">
  import Fold from '../../parts/Fold.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { t } from '../../strings';
  import type { Copying } from './copying.svelte';

  const { copying }: { copying: Copying } = $props();
  const id = $props.id();
</script>

{#if copying.paste}
  {const { parts, limit, left_out } = $derived(copying.paste)}
  {const text = $derived(parts[copying.part] ?? '')}
  <section class="card stack tight">
    <h2 {id}>{t.deliver.preview}</h2>
    {#if parts.length > 1}
      <p class="small">{t.deliver.parts}</p>
      <div class="cluster">
        {#each parts.keys() as part (part)}
          <button class="compact" aria-pressed={part === copying.part} onclick={() => (copying.part = part)}>
            {#if copying.copied.includes(part)}<Icon name="check" />{/if}{t.deliver.part(part + 1)}
          </button>
        {/each}
      </div>
    {/if}
    {#if limit}<progress aria-labelledby="{id}-size" value={text.length} max={limit}></progress>{/if}
    <p class="small" id="{id}-size">{t.deliver.size(text.length, limit)}</p>
    {#if left_out.length > 0}
      <Fold title={t.common.counted(t.deliver.leftOut, left_out.length)}>
        <p class="small">{t.deliver.leftOutHint}</p>
        <Paged items={left_out} label={t.deliver.leftOut}>{#snippet row(line)}{line}{/snippet}</Paged>
      </Fold>
    {/if}
    {#key text}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
      <pre class="well verbatim" role="region" aria-labelledby={id} tabindex="0">{text}</pre>
    {/key}
  </section>
{/if}

<style>
  pre {
    max-height: max(12rem, 100vh - 26rem);
    overflow-y: auto;
  }
</style>
