<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import { speak } from '../state/app.svelte';
  import { t } from '../strings';

  let { query = $bindable(), matches }: { query: string; matches: number } = $props();

  $effect(() => {
    if (!query.trim()) return;
    const words = t.claims.matches(matches);
    // Spoken after a pause in the typing, not at every letter.
    const timer = setTimeout(() => speak(words), 600);
    return () => clearTimeout(timer);
  });
</script>

<label class="grow">
  <span><Icon name="search" /></span>
  <input type="search" aria-label={t.claims.search} placeholder={t.claims.search} bind:value={query} />
</label>

<style>
  label {
    position: relative;
  }

  span {
    position: absolute;
    inset: 0 auto 0 0.75rem;
    display: flex;
    align-items: center;
    color: var(--muted);
  }

  label input[type='search'] {
    padding-left: 2.4rem;
  }
</style>
