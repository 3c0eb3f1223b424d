<!-- @component A screen: its heading, any problem, a body that scrolls, and buttons that never cover it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { app } from '../state/app.svelte';
  import { t } from '../strings';
  import Icon from './Icon.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    title: string;
    lead?: string;
    look?: 'plain' | 'wide' | 'welcome';
    back?: () => void;
    backLabel?: string;
    /** A running total, which stays in view beside the buttons. */
    status?: string;
    beside?: Snippet;
    actions?: Snippet;
    children?: Snippet;
  }

  const { title, lead, look = 'plain', back, backLabel, status, beside, actions, children }: Props = $props();
  const id = $props.id();
  let dock = $state<HTMLElement>();

  const skip = () => [...(dock?.querySelectorAll<HTMLElement>('button:enabled') ?? [])].at(-1)?.focus();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<div class="body {look}" role="region" aria-labelledby={id} tabindex="0">
  <div class="stack sheet">
    <div class="cluster apart top">
      <div class="stack tight grow">
        <h1 {id} tabindex="-1">{title}</h1>
        {#if lead}<p class="lead">{lead}</p>{/if}
      </div>
      {@render beside?.()}
      {#if actions}<button class="skip" onclick={skip}>{t.common.skipToButtons}</button>{/if}
    </div>
    {#if app.problem && !app.reading}
      {#key app.problem}<Problem failure={app.problem} />{/key}
    {/if}
    {@render children?.()}
  </div>
</div>
{#if back || actions || app.done}
  <div class="dock" bind:this={dock}>
    {#if back}
      <button class="plain" onclick={back}><Icon name="back" />{backLabel ?? t.common.back}</button>
    {/if}
    <p class="status small"><span class="done">{app.done}</span> {status}</p>
    <div class="cluster">{@render actions?.()}</div>
  </div>
{/if}

<style>
  .body {
    position: relative;
    flex: 1 1 0;
    padding: clamp(1rem, 4vh, 2rem) var(--gutter) 2.5rem;
    overflow-y: auto;
    outline-offset: -2px;
    scroll-padding-block: 1rem;
  }

  @media (max-height: 30rem) {
    .body {
      flex: 1 0 auto;
      overflow: visible;
    }
  }

  .sheet {
    max-width: 50rem;
    margin-inline: auto;
  }

  .wide .sheet {
    max-width: 62rem;
  }

  .top {
    position: relative;
    margin-bottom: 0.25rem;
  }

  .lead {
    color: var(--muted);
  }

  .welcome {
    display: grid;
    grid-template-columns: minmax(0, 54rem);
    justify-content: center;
  }

  .welcome .sheet {
    max-width: none;
    margin: auto 0;
  }

  .welcome .top {
    margin-bottom: 1rem;
    text-align: center;
  }

  .welcome h1 {
    font-size: clamp(1.5rem, 4.2vw, 2.5rem);
  }

  .welcome .lead {
    font-size: 1.1rem;
  }

  .skip {
    position: absolute;
    top: 0;
    right: 0;
  }

  .skip:not(:focus) {
    clip-path: inset(50%);
  }

  .dock {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: end;
    padding: 0.7rem clamp(0.75rem, 2vw, 1.25rem);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .status {
    flex: 1 1 9rem;
    text-align: end;
  }

  .done {
    margin-right: 0.5rem;
    color: var(--link);
    font-weight: 600;
  }
</style>
