<script lang="ts">
  import AskAndPaste from '../../parts/AskAndPaste.svelte';
  import Page from '../../parts/Page.svelte';
  import { go, type Screen } from '../../state/app.svelte';
  import { openText } from '../../state/opening';
  import { t } from '../../strings';

  const { back }: { back: Screen } = $props();
  let answer = $state('');
</script>

<Page look="wide" title={t.ask.title} lead={t.ask.lead} back={() => go(back)}>
  <AskAndPaste bind:answer />
  {#snippet actions()}
    <button class="primary" onclick={() => openText(answer)}>{t.ask.read}</button>
  {/snippet}
</Page>
