<script lang="ts">
  import type { MemoryEdit } from '../../backend/types';
  import Confirm from '../../parts/Confirm.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { report } from '../../state/app.svelte';
  import { memory } from '../../state/memory.svelte';
  import { t } from '../../strings';

  const { subject, edit }: { subject: string; edit: MemoryEdit } = $props();
  let asking = $state<Confirm>();

  async function erase() {
    await memory.edit(edit);
    report(t.memory.erased);
  }
</script>

<RowButton class="quiet danger" label={t.memory.erase} {subject} onclick={() => asking?.show()} />
<Confirm
  title={t.memory.eraseTitle}
  text={t.memory.eraseText(subject)}
  yes={t.memory.erase}
  then={erase}
  bind:this={asking}
/>
