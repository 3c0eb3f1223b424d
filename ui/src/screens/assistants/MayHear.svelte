<script lang="ts">
  import type { AssistantCard, AssistantEdit, Set as ClaimSet } from '../../backend/types';
  import { DETAILS, setKey, setName, toggled, TOPICS } from '../../claims/lists';
  import Toggle from '../../parts/Toggle.svelte';
  import { attempt } from '../../state/app.svelte';
  import { t } from '../../strings';

  interface Props {
    card: AssistantCard;
    sets: ClaimSet[];
    edit: (edit: AssistantEdit) => Promise<void>;
  }

  const { card: saved, sets, edit }: Props = $props();
  // Runs ahead of the core, so that a second quick change builds on the first.
  let card = $derived(saved);

  const choosable = $derived(sets.filter((set) => set.kind !== 'everywhere'));
  const hears = (set: ClaimSet) => card.sets?.some((other) => setKey(other) === setKey(set)) ?? true;

  async function send(change: AssistantEdit) {
    if (!(await attempt(() => edit(change)))) card = saved;
  }

  function chooseSet(set: ClaimSet, on: boolean) {
    const chosen = toggled(choosable.filter(hears), set, on);
    card = { ...card, sets: chosen.length === choosable.length ? null : chosen };
    return send({ action: 'sets', number: card.number, sets: card.sets });
  }

  function flip(changed: Partial<AssistantCard>) {
    card = { ...card, ...changed };
    return send({ action: 'switches', number: card.number, allow: card.allow, without: card.without });
  }
</script>

<div class="well groups">
  <fieldset class="stack tight">
    <legend>{t.assistants.sets}</legend>
    {#each choosable as set (setKey(set))}
      <Toggle label={setName(set)} on={hears(set)} change={(on) => chooseSet(set, on)} />
    {/each}
  </fieldset>
  <fieldset class="stack tight">
    <legend>{t.assistants.details}</legend>
    {#each DETAILS as detail (detail)}
      <Toggle
        label={t.details[detail]}
        on={card.allow.includes(detail)}
        change={(on) => flip({ allow: toggled(card.allow, detail, on) })}
      />
    {/each}
  </fieldset>
  <fieldset class="stack tight">
    <legend>{t.assistants.topics}</legend>
    {#each TOPICS as topic (topic)}
      <Toggle
        label={t.topics[topic]}
        on={!card.without.includes(topic)}
        change={(on) => flip({ without: toggled(card.without, topic, !on) })}
      />
    {/each}
  </fieldset>
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    justify-content: space-between;
    margin-bottom: 0.5rem;
    font-size: 0.9375rem;
  }

  legend {
    margin-bottom: 0.5rem;
  }
</style>
