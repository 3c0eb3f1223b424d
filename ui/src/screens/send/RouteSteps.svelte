<script lang="ts">
  import type { Assistant, Route } from '../../backend/types';
  import SiteButton from '../../parts/SiteButton.svelte';
  import Steps from '../../parts/Steps.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';
  import { worded } from '../../strings/locale.svelte';

  const { assistant, route }: { assistant: Assistant; route: Route } = $props();
</script>

<section class="card stack tight">
  <h2>{t.deliver.steps}</h2>
  <Steps steps={route.steps} />
  {#if route.note}<p class="small">{worded(route.note)}</p>{/if}
  <SiteButton link={route.link} />
  <p class="small">{t.common.checked(day(assistant.checked))}</p>
</section>
