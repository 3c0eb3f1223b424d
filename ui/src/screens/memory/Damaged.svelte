<script lang="ts">
  import { backend } from '../../backend';
  import Page from '../../parts/Page.svelte';
  import { goHome, once } from '../../state/app.svelte';
  import { t } from '../../strings';

  const { hasCopy }: { hasCopy: boolean } = $props();

  const recover = (fromCopy: boolean) =>
    once(async () => {
      await backend.recover(fromCopy);
      await goHome();
    });
  const fromCopy = recover(true);
  const afresh = recover(false);
</script>

<Page title={t.damaged.title} lead={t.damaged.lead}>
  {#if hasCopy}
    <div class="card cluster">
      <p class="grow">{t.damaged.fromCopyHint}</p>
      <button class="primary" onclick={fromCopy}>{t.damaged.fromCopy}</button>
    </div>
  {/if}
  <div class="card cluster">
    <p class="grow">{t.damaged.afreshHint}</p>
    <button class={{ primary: !hasCopy }} onclick={afresh}>{t.damaged.afresh}</button>
  </div>
</Page>
