<script lang="ts">
  import { toggled } from '../../claims/lists';
  import Icon from '../../parts/Icon.svelte';
  import { t } from '../../strings';

  const { words, suggestions, change }: { words: string[]; suggestions: string[]; change: (words: string[]) => void } =
    $props();
  let word = $state('');

  const offered = $derived(suggestions.filter((name) => !words.includes(name)));

  function hide(event: SubmitEvent) {
    event.preventDefault();
    if (word.trim()) change(toggled(words, word.trim(), true));
    word = '';
  }
</script>

{#snippet chips(names: string[], hidden: boolean)}
  <ul class="cluster">
    {#each new Set(names) as name (name)}
      <li>
        <button
          class={['compact', { hidden }]}
          aria-label={t.common.about(hidden ? t.privacy.unhide : t.privacy.hide, name)}
          onclick={() => change(toggled(words, name, !hidden))}
        >
          {name}<Icon name={hidden ? 'close' : 'plus'} />
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="card stack tight">
  <h2>{t.privacy.words}</h2>
  <form class="cluster" onsubmit={hide}>
    <label class="field grow"><span class="small">{t.privacy.word}</span><input type="text" bind:value={word} /></label>
    <button>{t.privacy.hide}</button>
  </form>
  {#if words.length > 0}{@render chips(words, true)}{/if}
  {#if offered.length > 0}
    <p class="small">{t.privacy.suggestions}</p>
    {@render chips(offered, false)}
  {/if}
</section>

<style>
  form {
    align-items: end;
  }

  .hidden {
    border-color: transparent;
    background: var(--mark);
  }
</style>
