<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { Moment, MomentChange } from '../../backend/types';
  import Empty from '../../parts/Empty.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import Replaced from '../../parts/Replaced.svelte';
  import { load } from '../../state/app.svelte';
  import { providerName, t } from '../../strings';
  import { day } from '../../strings/format';

  const SHOWN = 3;

  let moments = $state.raw<Moment[] | null>(null);

  onMount(() => void load(async () => (moments = await backend.timeline())));
</script>

{#snippet change({ text, before, state }: MomentChange)}
  {#if state !== 'held'}
    <p><del>{text}</del> <span class="tag caution">{t.timeline.states[state]}</span></p>
  {:else if before}
    <Replaced now={text} {before} />
  {:else}
    <p>{text}</p>
  {/if}
{/snippet}

<Page title={t.timeline.title} lead={t.timeline.lead}>
  {#if moments?.length === 0}<Empty icon="undo" title={t.timeline.none} />{/if}
  <Paged items={moments ?? []} size={20} label={t.timeline.title} look="">
    {#snippet row({ kind, source, changes, day: date })}
      <div class="moment">
        <div class="card stack tight">
          <div class="cluster apart">
            <h2>{t.events[kind]}</h2>
            <p class="small">{[source && providerName(source), day(date)].filter(Boolean).join(' · ')}</p>
          </div>
          <Paged items={changes.slice(0, SHOWN)} label={t.events[kind]} row={change} />
          {#if changes.length > SHOWN}
            <Fold title={t.timeline.rest(changes.length - SHOWN)}>
              <Paged items={changes.slice(SHOWN)} label={t.events[kind]} row={change} />
            </Fold>
          {/if}
        </div>
      </div>
    {/snippet}
  </Paged>
</Page>

<style>
  .moment {
    position: relative;
    margin-left: 0.4rem;
    padding: 0 0 0.75rem 1.25rem;
    border-left: 2px solid var(--line);
  }

  .moment::before {
    content: '';
    position: absolute;
    top: 1.6rem;
    left: calc(-0.375rem - 1px);
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
