<script lang="ts">
  import { backend } from '../../backend';
  import Page from '../../parts/Page.svelte';
  import { fail, go, once, type Screen } from '../../state/app.svelte';
  import { review } from '../../state/review.svelte';
  import { t } from '../../strings';

  const ASKED = ['identity', 'communication', 'habits', 'projects', 'boundaries'] as const;

  const { back }: { back: Screen } = $props();
  const answers = $state({ identity: '', communication: '', habits: '', projects: '', boundaries: '' });

  const finish = once(async () => {
    const lines = ASKED.flatMap((section) => answers[section].split('\n').map((text) => ({ section, text })));
    const written = lines.filter(({ text }) => text.trim());
    if (written.length === 0) return fail({ code: 'empty_text' });
    if (back.name !== 'review') {
      await backend.startBlank();
      await review.load();
    }
    // Each new row goes on top.
    for (const line of written.reverse()) await review.edit({ action: 'add', ...line });
    go({ name: 'review' });
  });
</script>

<Page title={t.questions.title} lead={t.questions.lead} back={() => go(back)}>
  <div class="card stack">
    {#each ASKED as section (section)}
      <label class="field">
        {t.questions.asked[section].question}
        <span class="small">{t.questions.example(t.questions.asked[section].example)}</span>
        <textarea rows="2" bind:value={answers[section]}></textarea>
      </label>
    {/each}
  </div>
  {#snippet actions()}
    <button class="primary" onclick={finish}>{t.common.next}</button>
  {/snippet}
</Page>
