<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    on: boolean;
    look?: 'switch' | 'box';
    change: (on: boolean) => unknown;
  }

  const { label, hint, on, look = 'switch', change }: Props = $props();

  async function flip(input: HTMLInputElement) {
    await change(input.checked);
    // If the change was refused, the box must not pretend otherwise.
    if (input.isConnected) input.checked = on;
  }
</script>

<label class="option">
  <input
    type="checkbox"
    role={look === 'switch' ? 'switch' : undefined}
    checked={on}
    onchange={(event) => flip(event.currentTarget)}
  />
  <span>
    {label}
    {#if hint}<span class="small">{hint}</span>{/if}
  </span>
</label>
