<script lang="ts">
  import { backend } from '../../backend';
  import type { History, Row, VersionView } from '../../backend/types';
  import Quotes from '../../claims/Quotes.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { load } from '../../state/app.svelte';
  import { providerName, t } from '../../strings';
  import { day } from '../../strings/format';

  const { row: claim }: { row: Row } = $props();
  let history = $state.raw<History | null>(null);

  $effect(() => {
    const { id } = claim;
    void load(async () => (history = await backend.history(id)));
  });

  function facts({ declined, event, source, since, until }: VersionView): string {
    const span = until && until !== since ? t.memory.between(day(since), day(until)) : day(since);
    return [declined ? t.memory.declined : t.events[event], source && providerName(source), span]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#if history}
  <div class="well stack">
    <Paged items={history.versions} label={t.memory.history} look="stack tight">
      {#snippet row(version)}
        <p>
          {#if version.until || version.declined}<del>{version.text}</del>{:else}{version.text}{/if}
        </p>
        <p class="small">{facts(version)}</p>
      {/snippet}
    </Paged>
    <Quotes quotes={history.quotes} />
  </div>
{/if}
