/** What every screen is held to, besides its layout. */
import AxeBuilder from '@axe-core/playwright';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

// axe waits on timers, and the page's stand still. Playwright keeps the real ones aside.
const axeSource = `(({ setTimeout, clearTimeout }) => { ${axe.source} })(window.__pwClock?.builtins ?? window)`;

export async function axeViolations(page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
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
      // Across a whole board, and off its edge.
      for (let step = 0; step <= 50 && current() === from; step++) press(key);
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
