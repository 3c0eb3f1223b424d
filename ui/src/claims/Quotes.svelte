<script lang="ts">
  import type { Quote } from '../backend/types';
  import Paged from '../parts/Paged.svelte';
  import RowButton from '../parts/RowButton.svelte';
  import { providerName, t } from '../strings';
  import { day } from '../strings/format';

  const { quotes, disown }: { quotes: Quote[]; disown?: (conversation: string) => void } = $props();
</script>

<Paged items={quotes} size={5} label={t.claims.source} look="stack">
  {#snippet row({ quote, provider, title, date, conversation })}
    <blockquote>{quote}</blockquote>
    <div class="cluster apart">
      <p class="small">
        {[providerName(provider), title, date ? day(date) : t.claims.noDate].filter(Boolean).join(' · ')}
      </p>
      {#if disown && conversation}
        <RowButton label={t.claims.notMe} subject={title ?? quote} onclick={() => disown(conversation)} />
      {/if}
    </div>
  {/snippet}
</Paged>

<style>
  blockquote {
    margin-bottom: 0.25rem;
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
  }
</style>
