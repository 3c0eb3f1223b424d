<script lang="ts">
  import { app, type Screen } from '../state/app.svelte';
  import { merge } from '../state/merge.svelte';
  import { sending } from '../state/sending.svelte';
  import { t } from '../strings';
  import { number } from '../strings/format';
  import Icon from './Icon.svelte';

  const SEND_STEP: Partial<Record<Screen['name'], number>> = {
    review: 0,
    privacy: 1,
    destination: 2,
    deliver: 2,
    receipt: 3,
  };

  const progress = $derived.by(() => {
    if (app.screen.name === 'merge') {
      return { names: merge.steps.map((step) => t.navigation.mergeSteps[step]), at: merge.steps.indexOf(merge.step) };
    }
    const at = SEND_STEP[app.screen.name];
    if (at === undefined) return null;
    const skipped = at > 0 && sending.from === 'memory' ? 1 : 0;
    return { names: Object.values(t.navigation.sendSteps).slice(skipped), at: at - skipped };
  });
</script>

{#if progress}
  <ol aria-label={t.navigation.steps}>
    {#each progress.names as name, index (name)}
      <li class={{ past: index < progress.at }} aria-current={index === progress.at ? 'step' : undefined}>
        <span aria-hidden="true">
          {#if index < progress.at}<Icon name="check" />{:else}{number(index + 1)}{/if}
        </span>
        {name}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem clamp(0.6rem, 2vw, 1.5rem);
    color: var(--muted);
    font-size: var(--small);
    font-weight: 600;
  }

  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }

  span {
    display: grid;
    place-content: center;
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: 0.75rem;
  }

  .past span {
    background: var(--accent-soft);
    color: var(--link);
  }

  [aria-current] {
    color: var(--ink);
  }

  [aria-current] span {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
