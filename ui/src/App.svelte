<script lang="ts">
  import { onMount, tick } from 'svelte';
  import DropHint from './parts/DropHint.svelte';
  import TopBar from './parts/TopBar.svelte';
  import CurrentScreen from './screens/CurrentScreen.svelte';
  import Reading from './screens/start/Reading.svelte';
  import { app } from './state/app.svelte';
  import { focusHeading } from './state/focus';
  import { launch } from './state/opening';
  import { locale } from './strings/locale.svelte';

  onMount(launch);

  $effect(() => {
    document.documentElement.lang = locale.language;
    // It was worded in the other language.
    app.done = '';
  });

  $effect(() => {
    if (!app.reading && app.screen.name !== 'launching') void tick().then(focusHeading);
  });
</script>

<TopBar />
<main data-busy={app.pending > 0}>
  {#if app.reading}
    <div><Reading /></div>
  {/if}
  <div hidden={app.reading}>
    {#key app.screen}
      <CurrentScreen screen={app.screen} />
    {/key}
  </div>
  <p class="unseen" role="status">{app.spoken}</p>
</main>
<DropHint />

<style>
  main,
  div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    position: relative;
    min-height: 0;
  }

  main[data-busy='true'] {
    cursor: progress;
  }

  /* In a low or enlarged window the bars scroll away with the page. */
  @media (max-height: 30rem) {
    main,
    div {
      flex: 1 0 auto;
    }
  }
</style>
