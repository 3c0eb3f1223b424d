<script lang="ts">
  import { backend } from '../../backend';
  import Icon from '../../parts/Icon.svelte';
  import Page from '../../parts/Page.svelte';
  import ResumeNotice from '../../parts/ResumeNotice.svelte';
  import { app, go, once } from '../../state/app.svelte';
  import { openSample } from '../../state/opening';
  import { t } from '../../strings';
  import RestoreButton from '../memory/RestoreButton.svelte';

  const first = $derived(!app.overview.has_memory);
  const chooseFiles = once(() => backend.chooseFiles(t.start.chooseFile));
  const chooseFolder = once(() => backend.chooseFolder(t.start.chooseFolder));
</script>

<Page look="welcome" title={first ? t.start.title : t.start.moreTitle} lead={first ? t.start.lead : t.start.moreLead}>
  <ResumeNotice />
  <div class="columns">
    <section class="card door drop">
      <span class="badge"><Icon name="drop" /></span>
      <h2>{t.start.dropTitle}</h2>
      <p class="muted">{t.start.dropHint}</p>
      <div class="cluster">
        <button class="primary" onclick={chooseFiles}>{t.start.chooseFile}</button>
        <button class="plain" onclick={chooseFolder}>{t.start.chooseFolder}</button>
      </div>
    </section>
    <section class="card door ask">
      <span class="badge"><Icon name="chat" /></span>
      <h2>{t.start.askTitle}</h2>
      <p class="muted">{t.start.askHint}</p>
      <button onclick={() => go({ name: 'paste', back: app.screen })}>{t.start.paste}</button>
    </section>
  </div>
  <div class="cluster">
    <button class="plain" onclick={() => go({ name: 'guide', back: app.screen })}>{t.start.noExport}</button>
    {#if first}
      <button class="plain" onclick={openSample}>{t.start.sample}</button>
      <RestoreButton look="plain" />
    {/if}
  </div>
  <p class="small offline"><Icon name="computer" />{t.start.offline}</p>
</Page>

<style>
  .door {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    align-items: center;
    padding: clamp(1rem, 4.5vh, 2.25rem) clamp(1rem, 3vw, 2rem);
    text-align: center;
  }

  .door p {
    flex: 1;
    margin-bottom: 0.6rem;
  }

  .door button {
    min-height: 2.75rem;
  }

  h2 {
    font-size: 1.35rem;
  }

  .drop {
    border: 1.5px dashed var(--edge);
    border-radius: var(--bubble);
  }

  .ask {
    border-radius: 1.5rem 1.5rem 0.3rem;
  }

  .badge {
    display: flex;
    margin-bottom: 0.3rem;
    padding: 0.85rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--link);
    font-size: 1.4rem;
  }

  .ask .badge {
    background: var(--caution-soft);
    color: var(--caution);
  }

  .cluster,
  .offline {
    justify-content: center;
  }

  .offline {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
</style>
