<script lang="ts">
  import type { Row } from '../../backend/types';
  import ClaimFacts from '../../claims/ClaimFacts.svelte';
  import Notice from '../../parts/Notice.svelte';
  import RowButton from '../../parts/RowButton.svelte';
  import { t } from '../../strings';

  interface Props {
    row: Row;
    warning?: string | null;
    yes: string;
    no: string;
    answer: (yes: boolean) => void;
  }

  const { row, warning, yes, no, answer }: Props = $props();
</script>

<div class="stack tight">
  <div class="cluster">
    <div class="grow">
      <p>{row.text}</p>
      <ClaimFacts {row} />
      {#if warning}<p class="tag caution">{warning}</p>{/if}
    </div>
    <RowButton class="compact" label={yes} subject={row.text} onclick={() => answer(true)} />
    <RowButton class="compact" label={no} subject={row.text} onclick={() => answer(false)} />
  </div>
  {#if row.steering}<Notice tone="caution"><p>{t.claims.steering}</p></Notice>{/if}
</div>
