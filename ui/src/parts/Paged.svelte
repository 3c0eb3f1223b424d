<!-- @component A list that draws one page at a time, however long it is. -->
<script lang="ts" generics="Item">
  import { tick, type Snippet } from 'svelte';
  import { t } from '../strings';

  interface Props {
    items: Item[];
    /** Tells this list's page buttons from another's. */
    label: string;
    size?: number;
    key?: (item: Item) => unknown;
    look?: string;
    row: Snippet<[Item]>;
    /** Buttons that act on the page that is showing. */
    bulk?: Snippet<[Item[]]>;
  }

  const { items, label, size = 10, key, look = 'rows', row, bulk }: Props = $props();
  let wanted = $state(0);
  let list = $state<HTMLElement>();

  const lastPage = $derived(Math.max(0, Math.ceil(items.length / size) - 1));
  const page = $derived(Math.min(wanted, lastPage));
  const shown = $derived(items.slice(page * size, (page + 1) * size));
  const range = $derived(t.pages.range(page * size + 1, page * size + shown.length, items.length));

  export function rewind() {
    wanted = 0;
  }

  async function turn(by: number) {
    wanted = page + by;
    await tick();
    list?.focus({ preventScroll: true });
    list?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if items.length > 0}
  <div class="stack tight">
    <ul class={look} tabindex="-1" aria-label={lastPage > 0 ? t.common.about(label, range) : label} bind:this={list}>
      {#each shown as item, index (key ? key(item) : page * size + index)}
        <li>{@render row(item)}</li>
      {/each}
    </ul>
    {#if bulk || lastPage > 0}
      <div class="cluster apart foot">
        <div class="cluster">{@render bulk?.(shown)}</div>
        {#if lastPage > 0}
          <div class="cluster" role="group" aria-label={label}>
            <span class="small">{range}</span>
            <button class="compact" disabled={page === 0} onclick={() => turn(-1)}>{t.pages.previous}</button>
            <button class="compact" disabled={page === lastPage} onclick={() => turn(1)}>{t.pages.next}</button>
          </div>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .foot:not(:has(button)) {
    display: none;
  }
</style>
