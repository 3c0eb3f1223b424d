<script lang="ts">
  import Empty from '../parts/Empty.svelte';
  import { t } from '../strings';

  const { clear }: { clear: () => void } = $props();

  function searchAgain() {
    clear();
    document.querySelector<HTMLElement>('input[type=search]')?.focus();
  }
</script>

<Empty icon="search" title={t.claims.noMatch}><button onclick={searchAgain}>{t.claims.clearSearch}</button></Empty>
