<!-- @component The lines that a write would add to each file and take from it. -->
<script lang="ts">
  import type { FileChange } from '../../backend/types';
  import { t } from '../../strings';

  const { files }: { files: FileChange[] } = $props();
</script>

{#each files as { path, is_new, difference } (path)}
  <section class="card stack tight">
    <div class="cluster apart">
      <h2>{path.split(/[\\/]/).at(-1)}</h2>
      <span class="tag">{is_new ? t.agent.newFile : difference.length > 0 ? t.agent.changed : t.agent.unchanged}</span>
    </div>
    <p class="small verbatim">{path}</p>
    {#if difference.length > 0}<pre class="well verbatim">{difference.join('\n')}</pre>{/if}
  </section>
{/each}
