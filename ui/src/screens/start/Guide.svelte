<script lang="ts">
  import { tick } from 'svelte';
  import type { Assistant } from '../../backend/types';
  import AssistantPicker from '../../parts/AssistantPicker.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import SiteButton from '../../parts/SiteButton.svelte';
  import Steps from '../../parts/Steps.svelte';
  import { app, go, type Screen } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { focusHeading } from '../../state/focus';
  import { t } from '../../strings';
  import { day } from '../../strings/format';
  import { worded } from '../../strings/locale.svelte';

  const { back }: { back: Screen } = $props();
  let chosen = $state.raw<Assistant | null>(null);

  async function choose(assistant: Assistant | null) {
    chosen = assistant;
    await tick();
    focusHeading();
  }
</script>

<Page
  title={chosen ? t.guide.titleFor(worded(chosen.name)) : t.guide.which}
  lead={t.guide.lead}
  back={() => (chosen ? choose(null) : go(back))}
>
  {#if chosen?.export}
    <div class="card stack">
      <Steps steps={chosen.export.steps} />
      <SiteButton link={chosen.export.link} />
      <Notice>
        <p><strong>{t.guide.wait}</strong></p>
        <p>{worded(chosen.export.wait)} {t.guide.soon}</p>
      </Notice>
      <p class="small">{t.common.checked(day(chosen.checked))}</p>
    </div>
  {:else}
    <AssistantPicker assistants={catalogue.assistants.filter((assistant) => assistant.export)} {choose} />
  {/if}
  <section class="card cluster apart">
    <h2>{t.guide.noWaitTitle}</h2>
    <div class="cluster">
      <button onclick={() => go({ name: 'paste', back: app.screen })}>{t.guide.ask}</button>
      {#if !app.overview.has_memory}
        <button onclick={() => go({ name: 'questions', back: app.screen })}>{t.guide.questions}</button>
      {/if}
    </div>
  </section>
</Page>
