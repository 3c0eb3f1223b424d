<!-- @component Only what was displayed may enter the profile, so ticked rows on unopened pages are shown or dropped. -->
<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import { once } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { sending } from '../../state/sending.svelte';
  import { t } from '../../strings';

  const { show }: { show: (ids: number[]) => void } = $props();
  let ids = $state.raw<number[]>([]);
  let dialog = $state<Dialog>();

  export function ask(unseen: number[]) {
    ids = unseen;
    dialog?.show();
  }

  const goOnWithout = once(async () => {
    await review.edit({ action: 'pass_over', ids });
    await sending.begin('review');
  });
</script>

<Dialog title={t.review.unseenTitle(ids.length)} text={t.review.unseenText} bind:this={dialog}>
  {#snippet buttons(close)}
    <button
      class="primary"
      onclick={() => {
        close();
        show(ids);
      }}
    >
      {t.review.showUnseen}
    </button>
    <button
      onclick={() => {
        close();
        void goOnWithout();
      }}
    >
      {t.review.withoutUnseen}
    </button>
  {/snippet}
</Dialog>
