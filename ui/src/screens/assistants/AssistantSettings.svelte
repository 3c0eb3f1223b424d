<script lang="ts">
  import type { Activity, AssistantCard, AssistantEdit } from '../../backend/types';
  import Choice from '../../parts/Choice.svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import Fold from '../../parts/Fold.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { attempt } from '../../state/app.svelte';
  import { t } from '../../strings';

  const ACTIVITIES: Activity[] = ['active', 'resting', 'retired'];

  const { card, name, edit }: { card: AssistantCard; name: string; edit: (edit: AssistantEdit) => Promise<void> } =
    $props();
  let removing = $state<Confirm>();
</script>

<div class="well stack tight">
  <Choice
    legend={t.assistants.activity}
    options={ACTIVITIES.map((value) => ({ value, label: t.assistants.activities[value] }))}
    value={card.activity}
    change={(activity) => attempt(() => edit({ action: 'activity', number: card.number, activity }))}
  />
  <Fold title={t.common.advanced}>
    <div class="cluster apart">
      <p class="small">{t.assistants.number(card.number)}</p>
      <RowButton class="compact danger" label={t.assistants.remove} subject={name} onclick={() => removing?.show()} />
    </div>
  </Fold>
</div>
<Confirm
  title={t.assistants.removeTitle(name)}
  text={t.assistants.removeText}
  yes={t.assistants.remove}
  then={() => edit({ action: 'remove', number: card.number })}
  bind:this={removing}
/>
