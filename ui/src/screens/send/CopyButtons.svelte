<!-- @component Copy, and once that is done, the way on: to the next part or the end. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import { attempt } from '../../state/app.svelte';
  import { t } from '../../strings';
  import type { Copying } from './copying.svelte';

  const { copying, label, finish }: { copying: Copying; label: string; finish: () => void } = $props();

  const done = $derived(copying.copied.includes(copying.part));
  const wording = $derived(copying.total > 1 ? t.deliver.copyPart(copying.part + 1, copying.total) : label);
</script>

{#if copying.paste}
  <button class={['copy', { primary: !done }]} onclick={() => attempt(() => copying.copy())}>
    <Icon name={done ? 'check' : 'copy'} />{done ? t.deliver.copyAgain : wording}
  </button>
  {#if done}
    {const next = $derived(copying.remaining)}
    {#if next === undefined}
      <button class="primary" onclick={finish}>{t.deliver.finish}</button>
    {:else}
      <button
        class="primary"
        onclick={(event) => {
          (event.currentTarget.previousElementSibling as HTMLElement).focus();
          void attempt(async () => (copying.part = next));
        }}
      >
        {t.deliver.nextPart(next + 1)}
      </button>
    {/if}
  {/if}
{/if}

<style>
  button {
    min-height: 2.75rem;
  }

  .copy.primary {
    padding-inline: 2rem;
    font-size: 1.05rem;
  }
</style>
