import { axeViolations, keypadFaults } from './support/audits.ts';
import { expect, test } from './support/test.ts';
import { tour } from './support/tour.ts';

const ALL_OPTIONS = ['largeText', 'highContrast', 'leftHanded'];

const TOURS = [
  { width: 800, height: 480, lang: 'en', axe: true },
  { width: 480, height: 800, lang: 'zh', axe: true, options: ALL_OPTIONS },
  { width: 1920, height: 1080, lang: 'zh', axe: true },
  { width: 800, height: 480, lang: 'en', axe: true, options: ALL_OPTIONS },
  { width: 480, height: 800, lang: 'en', options: ['largeText'] },
  { width: 1920, height: 1080, lang: 'en', screenInches: 15.6 },
  { width: 1080, height: 1920, lang: 'en' },
  { width: 800, height: 480, lang: 'zh' },
  { width: 1024, height: 768, lang: 'en' },
  { width: 3840, height: 2160, lang: 'zh' },
  { width: 800, height: 480, lang: 'en', screenInches: 7 },
  { width: 480, height: 800, lang: 'en', screenInches: 7 },
];

/** Runs in the page: everything that scrolls, clips, overlaps, is blank or is too small to touch. */
function layoutFaults(finger: number): string[] {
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
    if (Math.min(box.width, box.height) < finger - 0.05) faults.push(`"${name}" is too small`);
    const hasPicture = button.querySelector('svg, canvas, img')?.checkVisibility();
    if (!hasPicture && !button.innerText.trim()) faults.push(`"${name}" is blank`);
    boxes.push({ name, box, owner: button });
  }

  const texts = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const owner = texts.currentNode.parentElement!;
    const name = texts.currentNode.textContent!.trim();
    // A diagram pans under its frame, and has tests of its own.
    if (!name || !isShown(owner) || owner.closest('svg, .spoken')) continue;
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

  const stage = document.querySelector('[data-game] .play')?.getBoundingClientRect();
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

for (const plan of TOURS) {
  const { width, height, lang, options = [], screenInches, axe } = plan;
  const title = [
    `${width}x${height}`,
    lang,
    ...options,
    ...(screenInches ? [`${screenInches}in`] : []),
  ].join('-');
  const finger = screenInches ? (Math.hypot(width, height) * 12.7) / (screenInches * 25.4) : 44;

  test.describe(() => {
    test.use({ viewport: { width, height } });

    test(
      `every screen fits, and is in reach, at ${title}`,
      { tag: '@slow' },
      async ({ kiosk, page }) => {
        const folder = process.env.GRIDLIGHT_SCREENSHOTS;
        await tour(kiosk, plan, async (name) => {
          if (folder) await page.screenshot({ path: `${folder}/${title}-${name}.png` });
          const isStaff = name.startsWith('staff');
          expect.soft(await page.evaluate(layoutFaults, isStaff ? 44 : finger), name).toEqual([]);
          if (axe) expect.soft(await axeViolations(page), name).toEqual([]);
          // Any key dismisses these two.
          if (name !== 'attract' && name !== 'warning') {
            expect.soft(await page.evaluate(keypadFaults), name).toEqual([]);
          }
        });
      },
    );
  });
}
