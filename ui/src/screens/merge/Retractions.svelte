<script lang="ts">
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { merge } from '../../state/merge.svelte';
  import { t } from '../../strings';
  import { textOf } from './cards';
  import ChangeRow from './ChangeRow.svelte';
</script>

<Page title={t.merge.retractedTitle} lead={t.merge.retractedLead} back={() => merge.move(-1)}>
  <div class="card list">
    <Paged items={merge.of('retracted')} key={(change) => change.id} label={t.merge.classes.retracted}>
      {#snippet row(change)}
        {#if change.held}
          <ChangeRow
            {change}
            card={change.held}
            aside={t.common.about(t.merge.theySay, textOf(change.incoming))}
            accept={t.merge.remove}
            refuse={t.merge.keep}
          />
        {:else}
          <p>{textOf(change.incoming)}</p>
          <p class="small">{t.merge.nothingHeld}</p>
        {/if}
      {/snippet}
    </Paged>
  </div>
  {#snippet actions()}
    <button class="primary" onclick={() => merge.move(1)}>{t.common.next}</button>
  {/snippet}
</Page>
