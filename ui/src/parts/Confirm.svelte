<!-- @component Asks before something that Undo cannot reverse. -->
<script lang="ts">
  import { attempt } from '../state/app.svelte';
  import { t } from '../strings';
  import Dialog from './Dialog.svelte';

  const { title, text, yes, then }: { title: string; text: string; yes: string; then: () => Promise<unknown> } =
    $props();
  let dialog = $state<Dialog>();

  export function show() {
    dialog?.show();
  }
</script>

<Dialog {title} {text} bind:this={dialog}>
  {#snippet buttons(close)}
    <button type="button" onclick={close}>{t.common.cancel}</button>
    <button
      type="button"
      class="danger"
      onclick={() => {
        close();
        void attempt(then);
      }}
    >
      {yes}
    </button>
  {/snippet}
</Dialog>
