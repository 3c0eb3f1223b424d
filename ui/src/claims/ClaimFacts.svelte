<!-- @component The line under a claim: where it is from, when, and its labels. -->
<script lang="ts">
  import type { Row } from '../backend/types';
  import { t } from '../strings';
  import { day } from '../strings/format';
  import { setName } from './lists';

  const { row }: { row: Row } = $props();

  const facts = $derived(
    [
      row.status,
      t.claims.origins[row.origin],
      row.date && day(row.date),
      row.times_seen > 1 && t.claims.timesSeen(row.times_seen),
      row.certainty !== 'stated' && t.claims.certainty[row.certainty],
    ].filter(Boolean),
  );
</script>

<p class="small">
  <span>{facts.join(' · ')}</span>
  {#if row.hard_rule}<span class="tag">{t.claims.hardRule}</span>{/if}
  {#if row.core}<span class="tag">{t.claims.core}</span>{/if}
  {#if row.set.kind === 'work' || row.set.kind === 'project'}<span class="tag">{setName(row.set)}</span>{/if}
  {#each row.topics as topic (topic)}<span class="tag caution">{t.topics[topic]}</span>{/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.5rem;
    align-items: center;
  }
</style>
