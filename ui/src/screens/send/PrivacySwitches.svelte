<script lang="ts">
  import type { PrivacyView, Switches } from '../../backend/types';
  import { toggled } from '../../claims/lists';
  import Fold from '../../parts/Fold.svelte';
  import TextList from '../../parts/TextList.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import { t } from '../../strings';

  interface Props {
    view: PrivacyView;
    switches: Switches;
    change: (changed: Partial<Switches>) => Promise<void>;
  }

  const { view, switches, change }: Props = $props();
</script>

<div class="stack">
  <section class="card stack tight">
    <h2>{t.privacy.details}</h2>
    <p class="small">{t.privacy.detailsHint}</p>
    {#each view.details as { detail, values } (detail)}
      <Toggle
        label={t.details[detail]}
        hint={values.join(' · ')}
        on={switches.allow.includes(detail)}
        change={(on) => change({ allow: toggled(switches.allow, detail, on) })}
      />
    {/each}
  </section>
  <section class="card stack tight">
    <h2>{t.privacy.topics}</h2>
    <p class="small">{t.privacy.topicsHint}</p>
    {#each view.topics as { topic, claims } (topic)}
      <Toggle
        label={claims.length > 0 ? t.common.counted(t.topics[topic], claims.length) : t.topics[topic]}
        on={!switches.without.includes(topic)}
        change={(on) => change({ without: toggled(switches.without, topic, !on) })}
      />
    {/each}
    {#if view.topics.some(({ claims }) => claims.length > 0)}
      <Fold title={t.privacy.topicNotes}>
        {#each view.topics as { topic, claims } (topic)}<TextList
            nested
            title={t.topics[topic]}
            items={claims}
          />{/each}
      </Fold>
    {/if}
  </section>
</div>
