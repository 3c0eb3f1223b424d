<!-- @component One of the six sections, with a way to add to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Section } from '../backend/types';
  import Icon from '../parts/Icon.svelte';
  import { once, report } from '../state/app.svelte';
  import { takeFocus } from '../state/focus';
  import { t } from '../strings';

  interface Props {
    section: Section;
    count: string;
    add: (text: string) => Promise<void>;
    children: Snippet;
  }

  const { section, count, add, children }: Props = $props();
  let adding = $state(false);
  let text = $state('');

  const save = once(async () => {
    await add(text);
    [adding, text] = [false, ''];
    report(t.claims.added);
  });
</script>

<section class="card stack tight">
  <div class="cluster">
    <h2>{t.sections[section]}</h2>
    <p class="small">{count}</p>
    <button
      class="quiet"
      aria-label={t.common.about(t.claims.add, t.sections[section])}
      aria-expanded={adding}
      onclick={() => (adding = !adding)}
    >
      <Icon name="plus" />{t.claims.add}
    </button>
  </div>
  {#if adding}
    <form
      class="well cluster"
      onsubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <label class="field grow">{t.claims.addLabel}<input type="text" bind:value={text} {@attach takeFocus} /></label>
      <button>{t.claims.addNow}</button>
    </form>
  {/if}
  {@render children()}
</section>

<style>
  section {
    padding-block: 0.85rem;
  }

  .small {
    flex: 1 0 auto;
    margin-left: 0.25rem;
  }

  form {
    align-items: end;
  }
</style>
