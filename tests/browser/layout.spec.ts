import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const SCREENS = [
  [1920, 1080, 'en'],
  [1920, 1080, 'zh'],
  [1080, 1920, 'en'],
  [1080, 1920, 'zh'],
  [800, 480, 'en'],
  [800, 480, 'zh'],
  [480, 800, 'en'],
  [1024, 768, 'en'],
  [3840, 2160, 'zh'],
] as const;

/** Runs in the page: everything that scrolls, clips, overlaps or is too small to touch. */
function layoutFaults(): string[] {
  const faults: string[] = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('page scrolls');

  const boxes: { name: string; box: DOMRect; owner: Element }[] = [];
  const top = document.querySelector('[role="alertdialog"]') ?? root;
  const isShown = (element: Element) =>
    element.checkVisibility() && !element.closest('[inert]') && top.contains(element);
  const isInside = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1;

  for (const button of [...document.querySelectorAll('button')].filter(isShown)) {
    const box = button.getBoundingClientRect();
    const name = button.ariaLabel ?? button.textContent;
    if (Math.min(box.width, box.height) < 44) faults.push(`"${name}" is under 44 px`);
    boxes.push({ name, box, owner: button });
  }

  const texts = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const owner = texts.currentNode.parentElement!;
    const name = texts.currentNode.textContent!.trim();
    // A diagram pans under its frame, and has tests of its own.
    if (!name || !isShown(owner) || owner.closest('svg')) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A font's own line box is taller than its ink.
    const { x, y, width, height } = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(owner).fontSize) * 0.2;
    const box = new DOMRect(x, y + slack, width, height - 2 * slack);
    const frame = owner.closest('button, dl > div, [role="dialog"], header, section > div, main')!;
    if (!isInside(box, frame.getBoundingClientRect())) faults.push(`"${name}" spills over`);
    boxes.push({ name, box, owner });
  }

  const stage = document.querySelector('[data-game] .stage')?.getBoundingClientRect();
  const dialog = document
    .querySelector('[role="dialog"]:not([aria-modal])')
    ?.getBoundingClientRect();
  if (stage && dialog && !isInside(dialog, stage)) faults.push('the dialog spills off the board');

  for (const [index, one] of boxes.entries()) {
    if (!isInside(one.box, root.getBoundingClientRect())) faults.push(`"${one.name}" is clipped`);
    for (const other of boxes.slice(index + 1)) {
      if (one.owner.contains(other.owner)) continue;
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`"${one.name}" overlaps "${other.name}"`);
    }
  }
  return faults;
}

for (const [width, height, lang] of SCREENS) {
  test.describe(() => {
    test.use({ viewport: { width, height } });

    test(`nothing scrolls, overlaps or clips at ${width}×${height} in ${lang}`, async ({
      kiosk,
    }) => {
      const folder = process.env.GRIDLIGHT_SCREENSHOTS;
      await tour(kiosk, lang, async (name) => {
        const path = `${folder}/${width}x${height}-${lang}-${name}.png`;
        if (folder) await kiosk.page.screenshot({ path });
        expect.soft(await kiosk.page.evaluate(layoutFaults), name).toEqual([]);
      });
    });
  });
}
