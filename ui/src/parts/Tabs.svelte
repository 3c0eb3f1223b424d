<script lang="ts">
  import { app, go, type Tab } from '../state/app.svelte';
  import { t } from '../strings';
  import { number } from '../strings/format';

  const TABS: Tab[] = ['memory', 'assistants', 'upkeep', 'timeline', 'start'];

  const waiting: Partial<Record<Tab, number>> = $derived({
    assistants: app.overview.assistants_behind,
    upkeep: app.overview.to_look_at,
  });
</script>

{#if app.overview.has_memory && TABS.some((tab) => tab === app.screen.name)}
  <nav aria-label={t.navigation.label}>
    {#each TABS as tab (tab)}
      {const count = $derived(waiting[tab])}
      <button aria-current={tab === app.screen.name ? 'page' : undefined} onclick={() => go({ name: tab })}>
        {t.navigation.tabs[tab]}
        {#if count}
          <span class="tag caution" aria-hidden="true">{number(count)}</span>
          <span class="unseen">{t.navigation.waiting(count)}</span>
        {/if}
      </button>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }

  button {
    position: relative;
    min-height: 2.25rem;
    padding-inline: 0.7rem;
    border-color: transparent;
    color: var(--muted);
    font-size: 0.9375rem;
  }

  button[aria-current] {
    border-radius: 0.65rem 0.65rem 0.15rem 0.15rem;
    background: var(--accent-soft);
    color: var(--link);
    box-shadow: inset 0 -2px var(--accent);
  }

  .tag {
    padding-inline: 0.4rem;
  }
</style>
