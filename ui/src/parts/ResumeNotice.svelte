<script lang="ts">
  import { backend } from '../backend';
  import { app, leaveWizard, once } from '../state/app.svelte';
  import { enter } from '../state/opening';
  import { t } from '../strings';
  import Confirm from './Confirm.svelte';
  import Notice from './Notice.svelte';

  let discarding = $state<Confirm>();

  const resume = once(async () => {
    await backend.resume();
    await enter('review');
  });
</script>

{#if app.overview.has_draft}
  <Notice>
    <div class="cluster apart line">
      <p>{t.start.draft}</p>
      <div class="cluster">
        <button class="compact" onclick={resume}>{t.start.resume}</button>
        <button class="quiet" onclick={() => discarding?.show()}>{t.review.discard}</button>
      </div>
    </div>
  </Notice>
  <Confirm
    title={t.review.discardTitle}
    text={t.review.discardText}
    yes={t.review.discardNow}
    then={leaveWizard}
    bind:this={discarding}
  />
{/if}

<style>
  .line {
    margin-block: -0.25rem;
  }
</style>
