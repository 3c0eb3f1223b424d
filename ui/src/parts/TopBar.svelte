<script lang="ts">
  import logo from '../../../icons/icon.svg';
  import type { Language } from '../backend/types';
  import { t } from '../strings';
  import { locale } from '../strings/locale.svelte';
  import Tabs from './Tabs.svelte';
  import WizardSteps from './WizardSteps.svelte';
  import { app } from '../state/app.svelte';

  // Each in its own words, so that it can be found from the other.
  const LANGUAGES: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文' };
</script>

<header>
  <p class="brand"><img src={logo} alt="" />{t.common.appName}</p>
  <div class="middle">
    {#if !app.reading}
      <Tabs />
      <WizardSteps />
    {/if}
  </div>
  <select aria-label={t.common.language} bind:value={() => locale.language, (language) => locale.choose(language)}>
    {#each Object.entries(LANGUAGES) as [tag, name] (tag)}
      <option value={tag} lang={tag}>{name}</option>
    {/each}
  </select>
</header>

<style>
  header {
    display: grid;
    flex: none;
    grid-template-columns: minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    gap: 0.25rem 1rem;
    align-items: center;
    min-height: 3.6rem;
    padding: 0.5rem clamp(0.75rem, 2vw, 1.25rem);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .brand {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    font: 600 1.15rem var(--display);
  }

  img {
    width: 1.9rem;
    height: 1.9rem;
  }

  select {
    justify-self: end;
    width: auto;
    min-height: 2rem;
    padding-block: 0.1rem;
    border-color: var(--line);
    color: var(--muted);
    font-size: var(--small);
  }

  @media (max-width: 48rem) {
    header {
      grid-template-columns: 1fr auto;
    }

    .middle {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
