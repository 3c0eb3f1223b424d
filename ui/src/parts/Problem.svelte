<script lang="ts">
  import type { Failure } from '../backend';
  import { takeFocus } from '../state/focus';
  import { explain, t } from '../strings';
  import Fold from './Fold.svelte';
  import Notice from './Notice.svelte';

  const { failure }: { failure: Failure } = $props();

  const cause = $derived('cause' in failure ? failure.cause : 'reason' in failure ? failure.reason : null);
</script>

<div role="alert" tabindex="-1" {@attach takeFocus}>
  <Notice tone="danger">
    <p>{explain(failure)}</p>
    {#if cause}
      <Fold title={t.common.technicalDetails}><code>{failure.code}: {cause}</code></Fold>
    {/if}
  </Notice>
</div>
