<script lang="ts">
  import { t } from '../strings';

  const { now, before }: { now: string; before: string } = $props();
</script>

<p>{now}</p>
<p class="small">{t.timeline.replaces} <del>{before}</del></p>
