<!-- @component Whole seconds until a time on a match's clock. It wakes only when the figure changes. -->
<script lang="ts">
  import { msUntil } from '../../machines/match/context.ts';
  import type { Now, Stopwatch } from '../../machines/stopwatch.ts';
  import { minutesAndSeconds } from '../locales/formats.ts';

  interface Props {
    until: number;
    clock: Stopwatch;
    now: Now;
    /** It shows no more than this many milliseconds. */
    most?: number;
  }

  const props: Props = $props();
  const { until, clock, now, most = Infinity } = $derived(props);

  let seconds = $state(0);

  $effect(() => {
    let timer: number | undefined;
    const update = (): void => {
      const left = msUntil({ clock, now }, until);
      seconds = Math.ceil(Math.min(left, most) / 1000);
      if (clock.runningSince !== null && left > 0) {
        timer = window.setTimeout(update, left % 1000 || 1000);
      }
    };
    update();
    return () => clearTimeout(timer);
  });
</script>

<span role="timer" dir="ltr">
  {seconds < 60 ? seconds : minutesAndSeconds(seconds)}
</span>

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
