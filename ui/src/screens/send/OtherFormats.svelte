<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { Format } from '../../backend/types';
  import Choice from '../../parts/Choice.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go, load, once } from '../../state/app.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { locale } from '../../strings/locale.svelte';

  type Other = Exclude<Format, 'handoff'>;
  const FORMATS: Other[] = ['handoff1.1', 'handoff2', 'transfer', 'pam', 'mem'];

  let format = $state<Other>('handoff1.1');
  let deletions = $state.raw<string[]>([]);

  const save = once(async () => {
    const path = await backend.saveFormat(t.formats.save, format, locale.language);
    if (!path) return;
    sending.savedTo = path;
    go({ name: 'receipt' });
  });

  onMount(() => void load(async () => (deletions = await backend.quotedDeletions())));
</script>

<Choice
  legend={t.formats.legend}
  options={FORMATS.map((value) => ({ value, ...t.formats.kinds[value] }))}
  value={format}
  change={(chosen) => (format = chosen)}
/>
{#if format !== 'mem'}<TextList nested title={t.formats.deletions} items={deletions} />{/if}
<div><button onclick={save}>{t.formats.save}</button></div>
