<script lang="ts">
  import { onMount } from 'svelte';
  import type { AssistantCard } from '../../backend/types';
  import Page from '../../parts/Page.svelte';
  import { go, load } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { t } from '../../strings';
  import { locale } from '../../strings/locale.svelte';
  import CopyButtons from '../send/CopyButtons.svelte';
  import { Copying } from '../send/copying.svelte';
  import Preview from '../send/Preview.svelte';
  import RouteSteps from '../send/RouteSteps.svelte';

  const { card, copyAtOnce }: { card: AssistantCard; copyAtOnce: boolean } = $props();
  const copying = new Copying();

  const known = $derived(catalogue.find(card.route));
  const name = $derived(catalogue.nameOf(card.route));
  const lead = $derived(known?.route.kind === 'instructions' ? t.assistants.wholeText : t.assistants.onlyChanges);
  const leave = () => go({ name: 'assistants' });

  // Prepared once: after the copy the assistant is no longer behind, and asking again would give nothing.
  onMount(() => {
    const { route, number } = card;
    void load(async () => {
      await copying.prepare({
        route,
        update: number,
        compare: false,
        with_extensions: false,
        language: locale.language,
      });
      if (copyAtOnce) await copying.copy();
    });
  });
</script>

<Page
  look="wide"
  title={card.last_sent ? t.assistants.updateTitle(name) : t.deliver.title(name)}
  lead={card.last_sent ? lead : t.deliver.sharing}
  back={leave}
>
  <div class="columns">
    {#if known}<div><RouteSteps {...known} /></div>{/if}
    <div><Preview {copying} /></div>
  </div>
  {#snippet actions()}
    <CopyButtons {copying} label={card.last_sent ? t.assistants.update : t.deliver.copy} finish={leave} />
  {/snippet}
</Page>
