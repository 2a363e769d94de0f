/** What every screen is held to. */
import AxeBuilder from '@axe-core/playwright';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

// axe waits on timers, and the page's stand still. Playwright keeps the real ones aside.
const axeSource = `(({ setTimeout, clearTimeout }) => { ${axe.source} })(window.__pwClock?.builtins ?? window)`;

export async function axeViolations(page): Promise<string[]> {
  const isLoaded = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: isLoaded ? ';' : axeSource })
    .setLegacyMode()
    // Describing each node that passes costs more than the checks do.
    .options({ resultTypes: ['violations'] })
    .withTags(WCAG_22_AA)
    .analyze();
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
  );
}

/** Runs in the page: the controls that arrow keys cannot reach. */
export function keypadFaults(): string[] {
  const SELECTOR = 'button, input:not([hidden]), [role="grid"]';
  const current = () => document.activeElement?.closest(SELECTOR);
  const press = (key) =>
    (document.activeElement ?? document.body).dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
  const wanted = [...document.querySelectorAll(SELECTOR)].filter(
    (one) =>
      one.checkVisibility() &&
      one.ariaDisabled !== 'true' &&
      !one.closest('[inert], [data-pointer-only]'),
  );
  const before = document.activeElement;
  press('ArrowUp');
  const reached = new Set([current()]);
  for (const from of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      from.focus();
      // Across a whole board, and off its edge. Any other control is left at one press.
      const presses = from.role === 'grid' ? 51 : 1;
      for (let step = 0; step < presses && current() === from; step++) press(key);
      reached.add(current());
    }
  }
  document.activeElement.blur();
  before.focus();
  // Back to touch, as the tour found it.
  dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
  return wanted
    .filter((one) => !reached.has(one))
    .map((one) => `no arrow reaches "${one.ariaLabel ?? one.textContent}"`);
}

/** Runs in the page: everything that scrolls, clips, overlaps, is blank or is too small to touch. */
export function layoutFaults(finger: number): string[] {
  const faults: string[] = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push('page scrolls');

  const boxes: { name: string; box: DOMRect; lines: DOMRect[]; owner: Element }[] = [];
  const top = document.querySelector('[role="alertdialog"]') ?? root;
  const isShown = (element: Element) =>
    element.checkVisibility() && !element.closest('[inert]') && top.contains(element);
  const isInside = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  for (const button of [...document.querySelectorAll('button')].filter(isShown)) {
    const box = button.getBoundingClientRect();
    const name = button.ariaLabel ?? button.textContent;
    if (Math.min(box.width, box.height) < finger - 0.05) faults.push(`"${name}" is too small`);
    const hasPicture = button.querySelector('svg, canvas, img')?.checkVisibility();
    if (!hasPicture && !button.innerText.trim()) faults.push(`"${name}" is blank`);
    boxes.push({ name, box, lines: [box], owner: button });
  }

  const texts = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const owner = texts.currentNode.parentElement!;
    const name = texts.currentNode.textContent!.trim();
    // A diagram pans under its frame, and has tests of its own.
    if (!name || !isShown(owner) || owner.closest('svg, .spoken')) continue;
    // These keep room for their longest line with copies that are never painted.
    const keepsRoom = owner.closest('[data-overview], [data-invitation], [data-question]');
    if (keepsRoom && getComputedStyle(owner).visibility === 'hidden') continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A font's own line box is taller than its ink.
    const slack = parseFloat(getComputedStyle(owner).fontSize) * 0.2;
    const isOnItsSide = owner.closest('[data-turn="90"], [data-turn="270"]') !== null;
    const inkOf = ({ x, y, width, height }: DOMRect) =>
      isOnItsSide
        ? new DOMRect(x + slack, y, width - 2 * slack, height)
        : new DOMRect(x, y + slack, width, height - 2 * slack);
    const box = inkOf(range.getBoundingClientRect());
    const frame = owner.closest('button, dl > div, [role="dialog"], header, section > div, main')!;
    if (!isInside(box, frame.getBoundingClientRect())) faults.push(`"${name}" spills over`);
    // The box around wrapped text also takes in whatever shares its first or last line.
    const lines = [...range.getClientRects()].map(inkOf);
    const rows = new Set(lines.map((line) => Math.round(isOnItsSide ? line.left : line.top))).size;
    if (rows > Math.max(2, name.length / 3)) faults.push(`"${name}" is squeezed into a column`);
    boxes.push({ name, box, lines, owner });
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
      if (one.lines.some((line) => other.lines.some((another) => overlap(line, another)))) {
        faults.push(`"${one.name}" overlaps "${other.name}"`);
      }
    }
  }
  return faults;
}

/** Runs in the page: each control, board or dialog that rises above the lowest `share` of the screen. */
export function reachFaults(share: number): string[] {
  const line = innerHeight * (1 - share) - 1;
  const top = document.querySelector('[role="alertdialog"]');
  // A board's view clips its cells, so the view is what must be low.
  const targets = (top ?? document).querySelectorAll(
    'button, [data-board], [role="dialog"], h2:has(~ #stay)',
  );
  return [...targets]
    .filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < line)
    .map((one) => `"${one.ariaLabel ?? one.textContent}" is out of reach`);
}

/** Runs in the page: how many buttons for the low layout can be touched at the bottom edge. */
export function reachButtons(): number {
  return [...document.querySelectorAll('[data-reach] button')].filter((button) => {
    const { x, y, width, height, bottom } = button.getBoundingClientRect();
    const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isOnTop && innerHeight - bottom < height;
  }).length;
}
