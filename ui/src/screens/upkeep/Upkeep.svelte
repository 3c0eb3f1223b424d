<script lang="ts">
  import { onMount } from 'svelte';
  import { backend } from '../../backend';
  import type { Finding, UpkeepEdit, UpkeepView } from '../../backend/types';
  import Empty from '../../parts/Empty.svelte';
  import Fold from '../../parts/Fold.svelte';
  import Page from '../../parts/Page.svelte';
  import Paged from '../../parts/Paged.svelte';
  import { app, attempt, load, refreshOverview, report } from '../../state/app.svelte';
  import { t } from '../../strings';
  import { day } from '../../strings/format';
  import FindingRow from './FindingRow.svelte';
  import QuestionRow from './QuestionRow.svelte';

  const MOST_WORTH_DOING = 3;

  let view = $state.raw<UpkeepView | null>(null);

  async function show(answer: Promise<UpkeepView>) {
    view = await answer;
    await refreshOverview();
  }

  async function edit(edit: UpkeepEdit) {
    if (await attempt(() => show(backend.editUpkeep(edit)))) report(t.upkeep.outcomes[edit.action]);
  }

  onMount(() => void load(() => show(backend.upkeep())));
</script>

{#snippet findingRow(finding: Finding)}<FindingRow {finding} {edit} />{/snippet}

<Page title={t.upkeep.title} lead={t.upkeep.lead}>
  {#if view}
    {const { findings, doubtful, inbox } = $derived(view)}
    {#if findings.length + doubtful.length + inbox.length === 0}
      <Empty icon="check" title={t.upkeep.allWell} hint={t.upkeep.allWellHint} />
    {/if}
    {#if findings.length > 0}
      {const others = $derived(findings.slice(MOST_WORTH_DOING))}
      <section class="card stack tight">
        <h2>{t.upkeep.checkUp}</h2>
        <Paged items={findings.slice(0, MOST_WORTH_DOING)} label={t.upkeep.checkUp} row={findingRow} />
        {#if others.length > 0}
          <Fold title={t.common.counted(t.upkeep.otherFindings, others.length)}>
            <Paged items={others} label={t.upkeep.otherFindings} row={findingRow} />
          </Fold>
        {/if}
      </section>
    {/if}
    {#if doubtful.length > 0}
      <section class="card stack tight">
        <h2>{t.upkeep.doubtful}</h2>
        <Paged items={doubtful} key={(row) => row.id} label={t.upkeep.doubtful}>
          {#snippet row(row)}
            <QuestionRow
              {row}
              yes={t.upkeep.stillTrue}
              no={t.upkeep.archive}
              answer={(yes) => edit({ action: yes ? 'still_true' : 'archive', claims: [row.id] })}
            />
          {/snippet}
        </Paged>
      </section>
    {/if}
    {#if inbox.length > 0}
      <section class="card stack tight">
        <div class="cluster apart">
          <h2>{t.common.counted(t.upkeep.inbox, inbox.length)}</h2>
          <button class="quiet" onclick={() => edit({ action: 'tidy' })}>{t.upkeep.tidy}</button>
        </div>
        <p class="small">{t.upkeep.inboxHint}</p>
        <Paged items={inbox} key={({ row }) => row.id} label={t.upkeep.inbox}>
          {#snippet row({ row, lapses })}
            <QuestionRow
              {row}
              warning={lapses && t.upkeep.lapses(day(lapses))}
              yes={t.upkeep.accept}
              no={t.upkeep.dismiss}
              answer={(yes) => edit({ action: yes ? 'accept' : 'dismiss', remarks: [row.id] })}
            />
          {/snippet}
        </Paged>
      </section>
    {/if}
  {:else if !app.problem}
    <p class="muted">{t.upkeep.looking}</p>
  {/if}
</Page>
