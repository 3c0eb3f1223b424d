<script lang="ts">
  import { backend } from '../backend';
  import { attempt } from '../state/app.svelte';
  import { t } from '../strings';
  import Icon from './Icon.svelte';

  const { link }: { link: string | null } = $props();
</script>

{#if link}
  <div>
    <button class="compact" onclick={() => attempt(() => backend.openLink(link))}>
      {t.common.openSite(new URL(link).host)}<Icon name="outside" />
    </button>
  </div>
{/if}
