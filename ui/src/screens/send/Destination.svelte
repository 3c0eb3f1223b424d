<script lang="ts">
  import AssistantPicker from '../../parts/AssistantPicker.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import { go, leaveWizard, once } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { sending } from '../../state/sending.svelte';
  import { explain, t } from '../../strings';
  import OtherFormats from './OtherFormats.svelte';
  import SaveFileButton from './SaveFileButton.svelte';

  const assistants = catalogue.assistants.filter((assistant) => !assistant.reads_files);
  const leave = once(leaveWizard);
</script>

<Page title={t.destination.title} lead={t.destination.lead} back={() => go({ name: 'privacy' })}>
  {#if sending.notStored}
    <Notice tone="caution"><p>{t.destination.notStored} {explain(sending.notStored)}</p></Notice>
  {/if}
  <AssistantPicker {assistants} choose={(assistant) => go({ name: 'deliver', assistant })} />
  <Fold title={t.common.advanced}><OtherFormats /></Fold>
  {#snippet actions()}
    {#if !sending.notStored}<button class="plain" onclick={leave}>{t.destination.later}</button>{/if}
    <SaveFileButton />
  {/snippet}
</Page>
