<script lang="ts" module>
  import type { ReviewEdit } from '../backend/types';

  /** The edits that the review and the memory have in common. */
  export type SharedEdit = Extract<ReviewEdit, { action: 'reword' | 'move' | 'hard_rule' }>;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Row } from '../backend/types';
  import Toggle from '../parts/Toggle.svelte';
  import { attempt, once, report } from '../state/app.svelte';
  import { takeFocus } from '../state/focus';
  import { t } from '../strings';
  import { SECTIONS } from './lists';

  interface Props {
    row: Row;
    save: (edits: SharedEdit[]) => Promise<void>;
    close: () => void;
    children?: Snippet;
    actions?: Snippet;
  }

  const { row, save, close, children, actions }: Props = $props();
  // svelte-ignore state_referenced_locally
  const draft = $state({ text: row.text, section: row.section, hardRule: row.hard_rule });

  const submit = once(async () => {
    const { id } = row;
    const edits: SharedEdit[] = [];
    if (draft.text !== row.text) edits.push({ action: 'reword', id, text: draft.text });
    if (draft.hardRule !== row.hard_rule) edits.push({ action: 'hard_rule', id, on: draft.hardRule });
    // Last, as it takes this row off the screen.
    if (draft.section !== row.section) edits.push({ action: 'move', id, section: draft.section });
    await save(edits);
    close();
    report(t.claims.edited);
  });
</script>

<form
  class="well stack"
  onsubmit={(event) => {
    event.preventDefault();
    void submit();
  }}
>
  <label class="field">{t.claims.text}<textarea rows="2" bind:value={draft.text} {@attach takeFocus}></textarea></label>
  <div class="columns">
    <label class="field">
      {t.claims.section}
      <select bind:value={draft.section}>
        {#each SECTIONS as section (section)}<option value={section}>{t.sections[section]}</option>{/each}
      </select>
    </label>
    <Toggle
      look="box"
      label={t.claims.hardRule}
      hint={t.claims.hardRuleHint}
      on={draft.hardRule}
      change={(on) => (draft.hardRule = on)}
    />
    {@render children?.()}
  </div>
  <div class="cluster apart">
    <div class="cluster">
      <button>{t.common.save}</button>
      <button type="button" class="plain" onclick={() => attempt(async () => close())}>{t.common.cancel}</button>
    </div>
    <div class="cluster">{@render actions?.()}</div>
  </div>
</form>

<style>
  .columns {
    align-items: end;
  }
</style>
