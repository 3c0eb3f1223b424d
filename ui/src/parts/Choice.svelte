<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    options: { value: Value; label: string; hint?: string }[];
    value: Value | null;
    change: (value: Value) => unknown;
  }

  const { legend, options, value, change }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="stack tight">
    {#each options as option (option.value)}
      <label class="option">
        <input type="radio" {name} checked={option.value === value} onchange={() => change(option.value)} />
        <span>
          {option.label}
          {#if option.hint}<span class="small">{option.hint}</span>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.5rem;
  }
</style>
