<!-- @component Shows the chart's stopwatch in whole seconds, waking only when the figure changes. -->
<script lang="ts">
  import { elapsedMs, type Now, type Stopwatch } from '../../machines/stopwatch.ts';
  import Stat from './Stat.svelte';

  const { label, stopwatch, now }: { label: string; stopwatch: Stopwatch; now: Now } = $props();

  let seconds = $state(0);

  $effect(() => {
    let timer: number | undefined;
    const update = (): void => {
      const elapsed = elapsedMs(stopwatch, now());
      seconds = Math.floor(elapsed / 1000);
      if (stopwatch.runningSince === null) return;
      timer = window.setTimeout(update, Math.ceil(1000 - (elapsed % 1000)));
    };
    update();
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<Stat name="time" {label} value={seconds} />
