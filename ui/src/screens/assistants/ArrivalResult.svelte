<script lang="ts">
  import { backend } from '../../backend';
  import type { Arrival, AssistantCard } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import Tally from '../../parts/Tally.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go, once } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { openText } from '../../state/opening';
  import { t } from '../../strings';

  const { card, arrival, answer, back }: { card: AssistantCard; arrival: Arrival; answer: string; back: () => void } =
    $props();

  const { kept, lost, changed, besides } = $derived(arrival);
  const missing = $derived([...lost, ...changed].map(({ claim }) => claim));

  const sendAgain = once(async () => {
    await backend.editAssistants({ action: 'send_again', number: card.number, claims: missing });
    go({ name: 'update', card, copyAtOnce: true });
  });
</script>

<Page
  title={t.arrival.resultTitle(catalogue.nameOf(card.route))}
  lead={missing.length > 0 ? t.arrival.someLost(missing.length) : t.arrival.allKept}
  {back}
>
  <Tally
    counts={[
      [t.arrival.kept, kept.length],
      [t.arrival.lost, lost.length],
      [t.arrival.changed, changed.length],
      [t.arrival.besides, besides.length],
    ]}
  />
  <TextList title={t.arrival.lost} items={lost.map(({ given }) => given)} />
  {#if changed.length > 0}
    <section class="card stack tight">
      <h2>{t.common.counted(t.arrival.changed, changed.length)}</h2>
      <Paged items={changed} label={t.arrival.changed}>
        {#snippet row({ given, instead })}
          <p>{given}</p>
          {#if instead}<p class="small">{t.arrival.instead(instead)}</p>{/if}
        {/snippet}
      </Paged>
    </section>
  {/if}
  <TextList title={t.arrival.besides} items={besides}>
    {#snippet action()}<button class="compact" onclick={() => openText(answer)}>
        {t.arrival.mergeExtra}
      </button>{/snippet}
  </TextList>
  {#if kept.length > 0}
    <Fold card title={t.common.counted(t.arrival.kept, kept.length)}>
      <Paged items={kept} label={t.arrival.kept}>{#snippet row(text)}{text}{/snippet}</Paged>
    </Fold>
  {/if}
  {#snippet actions()}
    <button class={{ primary: missing.length === 0 }} onclick={() => go({ name: 'assistants' })}>
      {t.common.done}
    </button>
    {#if missing.length > 0}<button class="primary" onclick={sendAgain}>
        {t.arrival.sendAgain(missing.length)}
      </button>{/if}
  {/snippet}
</Page>
