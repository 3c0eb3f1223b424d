<!-- @component A button in a list, whose accessible name says which item it is about. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { t } from '../strings';
  import Icon from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    subject: string;
  }

  const { label, subject, ...rest }: Props = $props();
</script>

<button type="button" class="quiet" aria-label={t.common.about(label, subject)} {...rest}>
  {#if rest['aria-pressed']}<Icon name="check" />{/if}{label}
</button>
