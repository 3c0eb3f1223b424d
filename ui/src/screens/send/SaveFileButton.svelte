<script lang="ts">
  import { backend } from '../../backend';
  import { go, once } from '../../state/app.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { locale } from '../../strings/locale.svelte';

  const save = once(async () => {
    const path = await backend.savePackage(t.destination.saveFile, locale.language);
    if (!path) return;
    sending.savedTo = path;
    go({ name: 'receipt' });
  });
</script>

<button onclick={save}>{t.destination.saveFile}</button>
