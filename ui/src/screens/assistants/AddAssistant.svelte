<script lang="ts">
  import Fold from '../../parts/Fold.svelte';
  import { once, report } from '../../state/app.svelte';
  import { catalogue } from '../../state/catalogue.svelte';
  import { t } from '../../strings';
  import { worded } from '../../strings/locale.svelte';

  const { add }: { add: (route: string) => Promise<void> } = $props();
  let chosen = $state(catalogue.assistants[0]?.routes[0]?.id ?? 'generic');

  const submit = once(async () => {
    await add(chosen);
    report(t.assistants.added);
  });
</script>

<Fold card title={t.assistants.add}>
  <p class="muted">{t.assistants.addHint}</p>
  <div class="cluster">
    <label class="field grow">
      {t.assistants.which}
      <select bind:value={chosen}>
        {#each catalogue.assistants as assistant (assistant.id)}
          {#each assistant.routes as route (route.id)}
            <option value={route.id}>{worded(assistant.name)} · {worded(route.title)}</option>
          {/each}
        {/each}
      </select>
    </label>
    <button onclick={submit}>{t.assistants.addNow}</button>
  </div>
</Fold>

<style>
  .cluster {
    align-items: end;
  }
</style>
