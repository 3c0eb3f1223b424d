<!-- @component Writes the memory into a coding agent's files, after showing the change. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { asFailure, backend } from '../../backend';
  import type { FilesPreview } from '../../backend/types';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { attempt, go, load, once, refreshOverview, report, type Screen } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { enter } from '../../state/opening';
  import { t } from '../../strings';
  import { locale, worded } from '../../strings/locale.svelte';
  import FileChanges from './FileChanges.svelte';

  const { route, back }: { route: string; back: Screen } = $props();
  let target = $derived(route);
  let preview = $state.raw<FilesPreview | null>(null);
  let needsFolder = $state(false);

  const agents = catalogue.assistants.filter((assistant) => assistant.reads_files);
  const hasChanges = $derived(preview?.files.some((file) => file.difference.length > 0));

  async function refresh() {
    preview = null;
    needsFolder = false;
    try {
      preview = await backend.previewAgent(target, locale.language);
    } catch (thrown) {
      if (asFailure(thrown).code !== 'no_folder') throw thrown;
      needsFolder = true;
    }
  }

  const chooseFolder = once(async () => {
    if (await backend.chooseAgentFolder(t.agent.chooseFolder, target)) await refresh();
  });

  const write = once(async () => {
    try {
      await backend.writeAgent(target, locale.language, preview?.token ?? '');
    } finally {
      await Promise.all([refresh(), refreshOverview()]);
    }
    report(t.agent.written);
  });

  const mergeEdits = once(async () => {
    await backend.openHandEdits(target);
    await enter('merge');
  });

  onMount(() => void load(refresh));
</script>

<Page title={t.agent.title} lead={t.agent.lead} back={() => go(back)}>
  <div class="card cluster">
    <label class="field grow">
      {t.agent.which}
      <select bind:value={target} onchange={() => attempt(refresh)}>
        {#each agents as agent (agent.id)}<option value={agent.id}>{worded(agent.name)}</option>{/each}
      </select>
    </label>
    <button class={{ primary: needsFolder }} onclick={chooseFolder}>{t.agent.chooseFolder}</button>
  </div>
  {#if needsFolder}<p class="muted">{t.agent.needsFolder}</p>{/if}
  {#if preview}
    {#if preview.hand_edits > 0}
      <Notice>
        <p>{t.agent.handEdits(preview.hand_edits)}</p>
        <div><button class="compact" onclick={mergeEdits}>{t.agent.mergeEdits}</button></div>
      </Notice>
    {/if}
    <Notice tone="caution"><p>{t.agent.caution}</p></Notice>
    {#if preview.project}<p class="muted">{t.agent.project(preview.project)}</p>{/if}
    <FileChanges files={preview.files} />
    <TextList title={t.deliver.leftOut} items={preview.left_out} />
  {/if}
  {#snippet actions()}
    {#if hasChanges}
      <button class="primary" onclick={write}>{t.agent.write}</button>
    {:else}
      <button onclick={() => go(back)}>{t.common.done}</button>
    {/if}
  {/snippet}
</Page>

<style>
  .cluster {
    align-items: end;
  }
</style>
