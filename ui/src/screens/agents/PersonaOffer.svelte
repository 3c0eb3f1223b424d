<!-- @component What an agent's files would change on its card, to be taken field by field. -->
<script lang="ts">
  import type { CharacterOffer, PersonaField } from '../../backend/types';
  import { toggled } from '../../claims/lists';
  import Page from '../../parts/Page.svelte';
  import TextList from '../../parts/TextList.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { once } from '../../state/app.svelte';
  import { t } from '../../strings';

  interface Props {
    offer: CharacterOffer;
    take: (fields: PersonaField[], records: boolean) => Promise<void>;
    back: () => void;
  }

  const { offer, take, back }: Props = $props();
  let fields = $derived(offer.changes.map(({ field }) => field));
  let records = $state(true);

  const isEmpty = $derived(offer.changes.length + offer.records === 0);
  const submit = once(() => take(fields, records));
</script>

<Page title={t.persona.offerTitle} lead={isEmpty ? t.persona.nothingNew : t.persona.offerLead} {back}>
  {#if !isEmpty}
    <div class="card stack tight">
      {#each offer.changes as change (change.field)}
        <Toggle
          look="box"
          label={t.common.about(t.persona.fields[change.field], change.new)}
          hint={change.old ? t.persona.was(change.old) : undefined}
          on={fields.includes(change.field)}
          change={(on) => (fields = toggled(fields, change.field, on))}
        />
      {/each}
      {#if offer.records > 0}
        <Toggle look="box" label={t.persona.newRecords(offer.records)} on={records} change={(on) => (records = on)} />
      {/if}
    </div>
  {/if}
  <TextList title={t.persona.inRecords} items={offer.texts} />
  {#snippet actions()}
    {#if !isEmpty}<button class="primary" onclick={submit}>{t.persona.take}</button>{/if}
  {/snippet}
</Page>
