<script lang="ts">
  import type { Assistant } from '../../backend/types';
  import Choice from '../../parts/Choice.svelte';
  import Page from '../../parts/Page.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { app, go, load } from '../../state/app.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { locale, region, worded } from '../../strings/locale.svelte';
  import CopyButtons from './CopyButtons.svelte';
  import { Copying } from './copying.svelte';
  import Preview from './Preview.svelte';
  import RouteSteps from './RouteSteps.svelte';
  import SaveFileButton from './SaveFileButton.svelte';

  const { assistant }: { assistant: Assistant } = $props();
  const copying = new Copying();
  let route = $derived(assistant.routes[0]);
  let compare = $state(false);
  let withExtensions = $state(false);

  const hasExtensions = $derived(Boolean(sending.privacy?.extensions.length));
  const routes = $derived(
    assistant.routes.map((value) => ({
      value,
      label: worded(value.title),
      hint: region && value.missing_in.includes(region) ? t.deliver.missingHere : undefined,
    })),
  );

  $effect(() => {
    if (!route) return;
    const request = {
      route: route.id,
      compare: compare && route.kind === 'chat',
      with_extensions: withExtensions,
      language: locale.language,
    };
    app.done = '';
    void load(() => copying.prepare(request));
  });
</script>

<Page
  look="wide"
  title={assistant.id === 'generic' ? t.deliver.genericTitle : t.deliver.title(worded(assistant.name))}
  lead={t.deliver.sharing}
  back={() => go({ name: 'destination' })}
>
  {#if route}
    <div class="columns">
      <div class="stack">
        {#if routes.length > 1 || route.kind === 'chat' || hasExtensions}
          <div class="card choices">
            {#if routes.length > 1}
              <Choice legend={t.deliver.route} options={routes} value={route} change={(value) => (route = value)} />
            {/if}
            {#if route.kind === 'chat'}
              <Choice
                legend={t.deliver.knows}
                options={[
                  { value: false, label: t.deliver.fresh },
                  { value: true, label: t.deliver.compare, hint: compare ? t.deliver.compareHint : undefined },
                ]}
                value={compare}
                change={(value) => (compare = value)}
              />
            {/if}
            {#if hasExtensions}
              <Toggle label={t.deliver.withExtensions} on={withExtensions} change={(on) => (withExtensions = on)} />
            {/if}
          </div>
        {/if}
        <RouteSteps {assistant} {route} />
      </div>
      <div><Preview {copying} /></div>
    </div>
  {/if}
  {#snippet actions()}
    {#if copying.copied.length === 0}<SaveFileButton />{/if}
    <CopyButtons {copying} label={t.deliver.copy} finish={() => go({ name: 'receipt' })} />
  {/snippet}
</Page>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: 1rem;
  }
</style>
