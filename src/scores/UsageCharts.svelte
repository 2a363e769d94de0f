<!-- @component Visits, games or play time, by day and by hour. It fills its parent's height. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import type { UsageHour } from '../../machines/scores/entries.ts';
  import { useSay } from '../locales/context.ts';
  import { dateText } from '../locales/formats.ts';
  import Button from '../controls/Button.svelte';
  import Choices from '../controls/Choices.svelte';
  import BarChart from './BarChart.svelte';
  import { localDay, midnight } from './calendar.ts';

  interface Props {
    usage: readonly UsageHour[];
    onexport: () => void;
    /** More controls. */
    children?: Snippet;
  }

  const { usage, onexport, children }: Props = $props();

  const DAYS = 30;
  const HOUR_MS = 3_600_000;
  const MEASURES = ['visits', 'games', 'playMs'] as const;
  type Measure = (typeof MEASURES)[number];

  const say = useSay();

  let measure: Measure = $state('visits');

  const hours = [...Array(24).keys()];
  // The days are worked out again with each reading, since a page may stay open past midnight.
  const { days, recent } = $derived.by(() => {
    const shown = Array.from({ length: DAYS }, (_, nth) =>
      localDay(midnight(new Date(), nth + 1 - DAYS)),
    );
    return { days: shown, recent: usage.filter(({ day }) => shown.includes(day)) };
  });

  function totalOf(some: readonly UsageHour[]): number {
    const total = some.reduce((sum, hour) => sum + hour[measure], 0);
    return measure === 'playMs' ? Math.round(total / 60_000) : total;
  }
</script>

<div class="usage">
  <BarChart
    title={say('usage.byDay', { days: DAYS, total: totalOf(recent) })}
    labelEvery={5}
    bars={days.map((day) => ({
      label: dateText(day, say.language, { month: 'short', day: 'numeric', timeZone: 'UTC' }),
      value: totalOf(recent.filter((one) => one.day === day)),
    }))}
  />
  <BarChart
    title={say('usage.byHour')}
    labelEvery={3}
    bars={hours.map((hour) => ({
      label: dateText(hour * HOUR_MS, say.language, { timeStyle: 'short', timeZone: 'UTC' }),
      value: totalOf(recent.filter((one) => one.hour === hour)),
    }))}
  />
  <div class="controls">
    <Choices
      label={say('usage.measure')}
      values={MEASURES}
      selected={measure}
      name={(one: Measure) => say(`usage.measures.${one}`)}
      onselect={(one: Measure) => (measure = one)}
    />
    <Button icon={Download} label={say('usage.exportCsv')} onpress={onexport} />
    {@render children?.()}
  </div>
</div>

<style>
  .usage {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) auto / minmax(0, 1fr);
    gap: 0.6rem;
    height: 100%;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
  }
</style>
