import type { Attachment } from 'svelte/attachments';

/** The rest keeps the text off its neighbours. */
const FULLEST = 0.92;
const SCALES = [1, 0.93, 0.86, 0.8, 0.74];

/** Sets `--fit` to the largest scale at which the element's text stays inside its parent. */
export function fitParent(_text: string): Attachment<HTMLElement> {
  return (element) => {
    const room = element.parentElement;
    if (!room) return undefined;
    // It fires once at the start too, after the browser's own layout and before the paint.
    const observer = new ResizeObserver(() => {
      SCALES.some((scale) => {
        element.style.setProperty('--fit', String(scale));
        return element.offsetHeight <= room.clientHeight * FULLEST;
      });
    });
    observer.observe(room);
    return () => {
      observer.disconnect();
    };
  };
}
