<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** The first takes focus, so it should be the one that loses nothing. */
    buttons: Snippet<[close: () => void]>;
  }

  const { title, text, buttons }: Props = $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();

  export function show() {
    dialog?.showModal();
  }
</script>

<dialog class="card" aria-labelledby="{id}-title" aria-describedby="{id}-text" bind:this={dialog}>
  <div class="stack">
    <h2 id="{id}-title">{title}</h2>
    <p id="{id}-text">{text}</p>
    <div class="cluster">{@render buttons(() => dialog?.close())}</div>
  </div>
</dialog>

<style>
  dialog {
    width: 30rem;
    margin: auto;
    padding: 1.5rem;
    color: inherit;
    text-align: start;
    box-shadow: 0 1rem 3rem rgb(0 0 0 / 25%);
  }

  dialog::backdrop {
    background: rgb(9 20 22 / 55%);
  }

  .cluster {
    justify-content: end;
  }
</style>
