<!-- @component What an assistant's card says of the assistant itself: its persona and its lessons. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { CharacterOffer, CharacterView, FilesPreview, PersonaField, Recurring } from '../../backend/types';
  import Page from '../../parts/Page.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { attempt, go, load, once, report } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { focusHeading } from '../../state/focus';
  import { t } from '../../strings';
  import { locale } from '../../strings/locale.svelte';
  import FileChanges from './FileChanges.svelte';
  import PersonaOffer from './PersonaOffer.svelte';

  const { route }: { route: string } = $props();
  let view = $state.raw<CharacterView | null>(null);
  let offer = $state.raw<CharacterOffer | null>(null);
  let preview = $state.raw<FilesPreview | null>(null);

  const step = $derived(offer ? 'offer' : preview ? 'preview' : 'card');
  const hasPersona = $derived(view?.persona.some(({ value }) => value !== null));
  const counted = (items: Recurring[] = []) => items.map(({ text, times }) => t.persona.recurring(text, times));

  const set = (field: PersonaField, value: string) =>
    attempt(async () => {
      view = await backend.setPersona(route, field, value);
      report(t.persona.saved);
    });

  const read = (title: string, folder: boolean) =>
    attempt(async () => (offer = await backend.offerCharacter(title, route, folder)));

  async function take(fields: PersonaField[], records: boolean) {
    view = await backend.acceptCharacter(route, fields, records);
    offer = null;
    report(t.persona.saved);
  }

  const copy = once(async () => {
    await backend.copyPersona(route, locale.language);
    report(t.persona.copied);
  });

  const choose = once(
    async () => (preview = await backend.previewPersona(t.persona.writeBack, route, locale.language)),
  );

  const write = once(async () => {
    const token = preview?.token ?? '';
    preview = null;
    await backend.writePersona(route, locale.language, token);
    report(t.agent.written);
  });

  onMount(() => void load(async () => (view = await backend.character(route))));
  $effect(() => {
    if (step) focusHeading();
  });
</script>

{#if offer}
  <PersonaOffer {offer} {take} back={() => (offer = null)} />
{:else if preview}
  <Page title={t.persona.previewTitle} back={() => (preview = null)}>
    <FileChanges files={preview.files} />
    {#snippet actions()}<button class="primary" onclick={write}>{t.agent.write}</button>{/snippet}
  </Page>
{:else}
  <Page title={t.persona.title(catalogue.nameOf(route))} lead={t.persona.lead} back={() => go({ name: 'assistants' })}>
    {#if view}
      <div class="card stack">
        {#each view.persona as { field, value } (field)}
          <label class="field">
            {t.persona.fields[field]}
            <input type="text" value={value ?? ''} onchange={(event) => set(field, event.currentTarget.value)} />
          </label>
        {/each}
        <div class="cluster">
          <button onclick={() => read(t.persona.readFile, false)}>{t.persona.readFile}</button>
          <button onclick={() => read(t.persona.readFolder, true)}>{t.persona.readFolder}</button>
        </div>
      </div>
      {#if view.records > 0 && !view.brief}<p class="muted">{t.persona.noBrief(view.records, view.projects)}</p>{/if}
      <TextList title={t.persona.lessons} items={counted(view.brief?.lessons)} />
      <TextList title={t.persona.errors} items={counted(view.brief?.errors)} />
    {/if}
    {#snippet actions()}
      {#if hasPersona}
        <button onclick={choose}>{t.persona.writeBack}</button>
        <button class="primary" onclick={copy}>{t.persona.copy}</button>
      {/if}
    {/snippet}
  </Page>
{/if}
