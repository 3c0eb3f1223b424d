<script lang="ts">
  import type { MemoryEdit, Row, Set as ClaimSet } from '../../backend/types';
  import ClaimEditor from '../../claims/ClaimEditor.svelte';
  import { setKey } from '../../claims/lists';
  import RowButton from '../../parts/RowButton.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { once, report } from '../../state/app.svelte';
  import { memory } from '../../state/memory.svelte';
  import { t } from '../../strings';
  import EraseButton from './EraseButton.svelte';

  const KINDS: ClaimSet['kind'][] = ['everywhere', 'personal', 'work', 'project'];

  const { row, close }: { row: Row; close: () => void } = $props();
  // svelte-ignore state_referenced_locally
  const draft = $state({ core: row.core, kind: row.set.kind, name: row.set.kind === 'project' ? row.set.name : '' });

  async function save(shared: MemoryEdit[]) {
    const { id } = row;
    const set: ClaimSet =
      draft.kind === 'project' ? { kind: 'project', name: draft.name.trim() } : { kind: draft.kind };
    const edits: MemoryEdit[] = [];
    if (draft.core !== row.core) edits.push({ action: 'core', id, on: draft.core });
    if (setKey(set) !== setKey(row.set)) edits.push({ action: 'assign', id, set });
    for (const edit of [...edits, ...shared]) await memory.edit(edit);
  }

  const retract = once(async () => {
    await memory.edit({ action: 'retract', id: row.id });
    report(t.memory.retracted);
  });
</script>

<ClaimEditor {row} {save} {close}>
  <label class="field">
    {t.claims.set}
    <select bind:value={draft.kind}>
      {#each KINDS as kind (kind)}<option value={kind}>{t.claims.sets[kind]}</option>{/each}
    </select>
  </label>
  <Toggle
    look="box"
    label={t.claims.core}
    hint={t.claims.coreHint}
    on={draft.core}
    change={(on) => (draft.core = on)}
  />
  {#if draft.kind === 'project'}
    <label class="field">
      {t.claims.projectName}<input type="text" required pattern=".*\S.*" bind:value={draft.name} />
    </label>
  {/if}
  {#snippet actions()}
    <RowButton label={t.memory.retract} subject={row.text} onclick={retract} />
    <EraseButton subject={row.text} edit={{ action: 'erase', id: row.id }} />
  {/snippet}
</ClaimEditor>
