<script lang="ts">
  import { backend } from '../../backend';
  import type { PrivacyView, Switches } from '../../backend/types';
  import HiddenList from '../../claims/HiddenList.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Notice from '../../parts/Notice.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { attempt, go, leaveWizard, once } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';
  import { list } from '../../strings/format';
  import HiddenWords from './HiddenWords.svelte';
  import PastedSecrets from './PastedSecrets.svelte';
  import PrivacySwitches from './PrivacySwitches.svelte';

  const { view }: { view: PrivacyView } = $props();
  // Runs ahead of the core, so that a second quick change builds on the first.
  let switches = $derived(view.switches);

  async function change(changed: Partial<Switches>) {
    const wanted = (switches = { ...switches, ...changed });
    const worked = await attempt(async () => (sending.privacy = await backend.setSwitches(wanted)));
    if (!worked) switches = view.switches;
  }

  const back = once(async () => {
    if (sending.from === 'memory') return leaveWizard();
    await review.refresh();
    go({ name: 'review' });
  });
  const confirm = once(() => sending.confirm());
</script>

<Page
  look="wide"
  title={t.privacy.title}
  lead={t.privacy.lead(view.hidden_count)}
  status={t.privacy.outgoing(view.outgoing)}
  {back}
>
  {#if !view.well_covered}<Notice tone="caution"><p>{t.privacy.lessCovered}</p></Notice>{/if}
  <div class="halves">
    <div class="stack">
      <section class="card stack tight">
        <h2>{t.privacy.hidden}</h2>
        {#if view.hidden.length === 0}<p class="muted">{t.privacy.nothingHidden}</p>{/if}
        <HiddenList items={view.hidden} label={t.privacy.hidden} />
      </section>
      {#if view.held_out.length > 0}
        <section class="card stack tight">
          <h2>{t.privacy.heldOut}</h2>
          <Paged items={view.held_out} label={t.privacy.heldOut}>
            {#snippet row({ text, reason, needs })}
              <p>{text}</p>
              <p class="small">
                {needs.length > 0
                  ? t.privacy.needs(list(needs.map((detail) => t.details[detail])))
                  : t.privacy.heldReasons[reason]}
              </p>
            {/snippet}
          </Paged>
        </section>
      {/if}
      <HiddenWords
        words={switches.hidden_words}
        suggestions={view.organisations}
        change={(hidden_words) => change({ hidden_words })}
      />
      {#if view.extensions.length > 0}
        <Fold card title={t.common.counted(t.privacy.extensions, view.extensions.length)}>
          {#each view.extensions as text, index (index)}<p class="well verbatim">{text}</p>{/each}
        </Fold>
      {/if}
      {#if view.can_list_secrets}<Fold card title={t.privacy.secrets}><PastedSecrets /></Fold>{/if}
    </div>
    <PrivacySwitches {view} {switches} {change} />
  </div>
  {#snippet actions()}
    <button class="primary" onclick={confirm}>{t.privacy.confirm}</button>
  {/snippet}
</Page>

<style>
  .halves {
    display: grid;
    gap: 1rem;
  }

  @media (min-width: 46rem) {
    .halves {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
