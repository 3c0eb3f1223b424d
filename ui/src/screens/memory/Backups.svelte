<script lang="ts">
  import { backend } from '../../backend';
  import Confirm from '../../parts/Confirm.svelte';
  import Fold from '../../parts/Fold.svelte';
  import { once, report } from '../../state/app.svelte';
  import { memory } from '../../state/memory.svelte';
  import { t } from '../../strings';
  import RestoreButton from './RestoreButton.svelte';

  let erasing = $state<Confirm>();

  const backUp = once(async () => {
    const path = await backend.backUp(t.memory.backUp);
    if (path) report(t.common.savedTo(path));
  });

  async function eraseAll() {
    await memory.edit({ action: 'erase_everything' });
    report(t.memory.erasedAll);
  }
</script>

<Fold card title={t.memory.keeping}>
  <ul class="rows">
    <li class="cluster">
      <p class="grow">{t.memory.backUpHint}</p>
      <button onclick={backUp}>{t.memory.backUp}</button>
    </li>
    <li class="cluster">
      <p class="grow">{t.memory.restoreHint}</p>
      <RestoreButton />
    </li>
    <li class="cluster">
      <p class="grow">{t.memory.eraseAllHint}</p>
      <button class="danger" onclick={() => erasing?.show()}>{t.memory.eraseAll}</button>
    </li>
  </ul>
  <Confirm
    title={t.memory.eraseAllTitle}
    text={t.memory.eraseAllText}
    yes={t.memory.eraseAll}
    then={eraseAll}
    bind:this={erasing}
  />
</Fold>
