<!-- @component The question for an assistant, beside the box for its answer. -->
<script lang="ts">
  import { backend } from '../backend';
  import { attempt, load, report } from '../state/app.svelte';
  import { t } from '../strings';
  import { locale } from '../strings/locale.svelte';
  import Icon from './Icon.svelte';

  let { answer = $bindable() }: { answer: string } = $props();
  const id = $props.id();
  let question = $state('');

  $effect(() => {
    const language = locale.language;
    void load(async () => (question = await backend.askPrompt(language)));
  });

  async function copy() {
    await backend.copyAskPrompt(locale.language);
    report(t.ask.copied);
  }
</script>

<div class="columns">
  <section class="card">
    <h2>{t.ask.first}</h2>
    <p class="well verbatim">{question}</p>
    <div><button onclick={() => attempt(copy)}><Icon name="copy" />{t.ask.copy}</button></div>
  </section>
  <section class="card">
    <h2><label for={id}>{t.ask.second}</label></h2>
    <textarea {id} rows="10" spellcheck="false" bind:value={answer}></textarea>
  </section>
</div>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.85rem;
  }

  .well,
  textarea {
    flex: 1 0 auto;
  }
</style>
