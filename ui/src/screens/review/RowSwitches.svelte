<!-- @component The switches that decide whether a row leaves whole, so that nothing ticked vanishes later. -->
<script lang="ts">
  import type { Row, Switches } from '../../backend/types';
  import { toggled } from '../../claims/lists';
  import Toggle from '../../parts/Toggle.svelte';
  import { attempt } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { t } from '../../strings';

  const { row, switches }: { row: Row; switches: Switches } = $props();

  const topicsOff = $derived(row.topics.filter((topic) => switches.without.includes(topic)));
  const canHelp = $derived(topicsOff.length > 0 || row.details.some((detail) => !switches.allow.includes(detail)));
  const outcome = $derived.by(() => {
    if (row.held) return canHelp ? t.review.heldBack : t.review.meaningless;
    return row.outgoing && t.review.goesAs(row.outgoing);
  });

  const change = (changed: Partial<Switches>) =>
    attempt(() => review.edit({ action: 'switch', switches: { ...switches, ...changed } }));
</script>

{#if outcome || row.details.length > 0}
  <div class="well cluster" role="group" aria-label={row.text}>
    <p class="grow muted">{outcome ?? t.review.goesWhole}</p>
    {#each row.details as detail (detail)}
      <Toggle
        label={t.review.include(t.details[detail])}
        on={switches.allow.includes(detail)}
        change={(on) => change({ allow: toggled(switches.allow, detail, on) })}
      />
    {/each}
    {#each topicsOff as topic (topic)}
      <Toggle
        label={t.review.include(t.topics[topic])}
        on={false}
        change={() => change({ without: toggled(switches.without, topic, false) })}
      />
    {/each}
  </div>
{/if}

<style>
  .well {
    column-gap: 1rem;
    padding: 0.4rem 0.75rem;
    font-size: var(--small);
    line-height: 1.5rem;
  }
</style>
