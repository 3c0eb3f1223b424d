<script lang="ts">
  import { backend } from '../../backend';
  import Confirm from '../../parts/Confirm.svelte';
  import { app, attempt, goHome, report } from '../../state/app.svelte';
  import { t } from '../../strings';

  const { look }: { look?: 'plain' } = $props();
  let asking = $state<Confirm>();

  async function restore() {
    if (!(await backend.restore(t.memory.restore))) return;
    await goHome();
    report(t.memory.restored);
  }
</script>

<button class={look} onclick={() => (app.overview.has_memory ? asking?.show() : attempt(restore))}>
  {t.memory.restore}
</button>
<Confirm
  title={t.memory.restoreTitle}
  text={t.memory.restoreText}
  yes={t.memory.restoreNow}
  then={restore}
  bind:this={asking}
/>
