<script lang="ts">
  import AssistantPicker from '../../parts/AssistantPicker.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import { go, leaveWizard, once } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { sending } from '../../state/sending.svelte';
  import { explain, t } from '../../strings';
  import SaveFileButton from './SaveFileButton.svelte';

  const leave = once(leaveWizard);
</script>

<Page title={t.destination.title} lead={t.destination.lead} back={() => go({ name: 'privacy' })}>
  {#if sending.notStored}
    <Notice tone="caution"><p>{t.destination.notStored} {explain(sending.notStored)}</p></Notice>
  {/if}
  <AssistantPicker assistants={catalogue.assistants} choose={(assistant) => go({ name: 'deliver', assistant })} />
  {#snippet actions()}
    {#if !sending.notStored}<button class="plain" onclick={leave}>{t.destination.later}</button>{/if}
    <SaveFileButton />
  {/snippet}
</Page>
