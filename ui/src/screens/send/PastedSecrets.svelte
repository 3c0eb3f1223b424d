<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { SecretSighting } from '../../backend/types';
  import Paged from '../../parts/Paged.svelte';
  import { load, speak } from '../../state/app.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';

  let secrets = $state.raw<SecretSighting[] | null>(null);

  const verdict = $derived(
    secrets ? (secrets.length > 0 ? t.privacy.secretsAdvice : t.privacy.noSecrets) : t.privacy.secretsLooking,
  );

  onMount(async () => {
    if (await load(async () => (secrets = await backend.pastedSecrets()))) await speak(verdict);
  });
</script>

<p>{verdict}</p>
<Paged items={secrets ?? []} label={t.privacy.secrets}>
  {#snippet row({ kind, masked, date, chat })}
    <p><span class="tag caution">{t.kinds[kind]}</span> {masked}</p>
    <p class="small">{[chat, date ? day(date) : t.claims.noDate].filter(Boolean).join(' · ')}</p>
  {/snippet}
</Paged>
<p class="small">{t.privacy.secretsHint}</p>
