<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Button from '../controls/Button.svelte';
  import { useSay } from '../locales/context.ts';
  import { monthAfter, monthOf, monthText } from './month-report.ts';

  const { month, onpick }: { month: string; onpick: (month: string) => void } = $props();

  const say = useSay();
</script>

<div>
  <Button
    icon={ChevronLeft}
    iconOnly
    label={say('report.earlier')}
    onpress={() => onpick(monthAfter(month, -1))}
  />
  <strong aria-live="polite">{monthText(month, say.language)}</strong>
  <Button
    icon={ChevronRight}
    iconOnly
    label={say('report.later')}
    disabled={month >= monthOf(new Date())}
    onpress={() => onpick(monthAfter(month, 1))}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1 0 17rem;
    gap: 0.4rem;
    align-items: center;
  }

  strong {
    flex: 1;
    font-size: 1.15rem;
    text-align: center;
  }
</style>
