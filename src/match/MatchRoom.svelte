<!-- @component Measures the part of the screen that a match would have. It shows nothing. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Room } from './seating.ts';

  const { isLow, onmeasure }: { isLow: boolean; onmeasure: (room: Room) => void } = $props();

  const measure: Attachment<HTMLElement> = (element) => {
    const read = (): void => {
      const style = getComputedStyle(element);
      onmeasure({
        width: element.clientWidth,
        height: element.clientHeight,
        rem: parseFloat(style.paddingTop),
        finger: parseFloat(style.getPropertyValue('--finger')) || 0,
        isMiniature: element.closest('[data-miniature]') !== null,
      });
    };
    read();
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => observer.disconnect();
  };
</script>

<div class={{ isLow }} {@attach measure}></div>

<style>
  div {
    position: absolute;
    inset: 0;
    /* The observer then also notices a new rem. */
    padding-top: 1rem;
    visibility: hidden;
  }

  .isLow {
    top: var(--above);
  }
</style>
