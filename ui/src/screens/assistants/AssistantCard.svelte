<script lang="ts">
  import type { AssistantCard, AssistantEdit, Set as ClaimSet } from '../../backend/types';
  import Fold from '../../parts/Fold.svelte';
  import Monogram from '../../parts/Monogram.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import TextList from '../../parts/TextList.svelte';
  import { go } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';
  import { worded } from '../../strings/locale.svelte';
  import AssistantSettings from './AssistantSettings.svelte';
  import MayHear from './MayHear.svelte';

  interface Props {
    card: AssistantCard;
    sets: ClaimSet[];
    edit: (edit: AssistantEdit) => Promise<void>;
  }

  const { card, sets, edit }: Props = $props();

  const known = $derived(catalogue.find(card.route));
  const name = $derived(catalogue.nameOf(card.route));
  const active = $derived(card.activity === 'active');
  const told = $derived(card.last_sent !== null);
  const { additions, corrections, to_forget } = $derived(card.behind);
  const behind = $derived(active ? additions.length + corrections.length + to_forget.length : 0);
  const facts = $derived([
    known && worded(known.route.title),
    t.assistants.started(day(card.started)),
    card.last_sent && t.assistants.lastSent(day(card.last_sent)),
  ]);
  const standing = $derived.by(() => {
    if (!active) return t.assistants.activities[card.activity];
    if (!told) return t.assistants.neverSent;
    return behind > 0 ? t.assistants.behind(behind) : t.assistants.upToDate;
  });
</script>

<div class="cluster head">
  <Monogram assistant={known?.assistant} />
  <div class="grow">
    <div class="cluster">
      <h2>{name}</h2>
      <span class={['tag', { caution: behind > 0 }]}>{standing}</span>
    </div>
    <p class="small">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  {#if known?.assistant.reads_files && active}
    <RowButton
      class={behind > 0 ? 'primary' : 'compact'}
      label={t.agent.update}
      subject={name}
      onclick={() => go({ name: 'agent', route: card.route, back: { name: 'assistants' } })}
    />
  {:else if behind > 0}
    <RowButton
      class="primary"
      label={told ? t.assistants.update : t.assistants.give}
      subject={name}
      onclick={() => go({ name: 'update', card, copyAtOnce: told })}
    />
  {/if}
</div>
<div class="cluster more">
  <div class="grow">
    {#if behind > 0}
      <Fold title={t.assistants.changes}>
        <TextList nested title={t.assistants.additions} items={additions} />
        <TextList nested title={t.assistants.corrections} items={corrections} />
        <TextList nested title={t.assistants.toForget} items={to_forget} />
      </Fold>
    {/if}
    <Fold title={t.assistants.hears}><MayHear {card} {sets} {edit} /></Fold>
    <Fold title={t.assistants.settings}><AssistantSettings {card} {name} {edit} /></Fold>
    <Fold title={t.common.advanced}>
      <div>
        <RowButton
          class="compact"
          label={t.persona.open}
          subject={name}
          onclick={() => go({ name: 'persona', route: card.route })}
        />
      </div>
    </Fold>
  </div>
  {#if told && card.activity !== 'retired'}
    <RowButton
      class="compact"
      label={t.assistants.check}
      subject={name}
      onclick={() => go({ name: 'arrival', card })}
    />
  {/if}
</div>

<style>
  .head {
    column-gap: 0.85rem;
  }

  .more {
    align-items: start;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
