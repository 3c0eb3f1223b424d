<script lang="ts">
  import { number } from '../strings/format';

  const { counts }: { counts: [label: string, count: number][] } = $props();
</script>

<dl style:--narrowest={counts.length > 4 ? '13rem' : '9rem'}>
  {#each counts as [label, count] (label)}
    <div class={['card', { none: count === 0 }]}>
      <dt>{label}</dt>
      <dd>{number(count)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest), 100%), 1fr));
    gap: 0.75rem;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding-block: 0.85rem;
  }

  dd {
    color: var(--link);
    font: 520 2rem/1.2 var(--display);
  }

  .none,
  .none dd {
    background: none;
    color: var(--muted);
    box-shadow: none;
  }
</style>
