import { expect, type Locator, type Page } from '@playwright/test';
import { Fingers, centreOf, type Point } from './fingers.ts';

/** The page as a visitor meets it. Its clock stands still except in `wait`. */
export class Kiosk {
  readonly page: Page;
  readonly fingers: Fingers;
  readonly address: string;

  constructor(page: Page, fingers: Fingers, address: string) {
    this.page = page;
    this.fingers = fingers;
    this.address = address;
  }

  static async on(page: Page, address: string) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    return new Kiosk(page, await Fingers.on(page), address);
  }

  get screen() {
    return this.page.locator('main');
  }

  get game() {
    return this.page.locator('[data-game]');
  }

  get cells() {
    return this.page.locator('[role="gridcell"]');
  }

  cell(index: number) {
    return this.cells.nth(index);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  stat(name: string) {
    return this.page.locator(`[data-stat="${name}"]`);
  }

  async open(query = '') {
    await this.page.goto(`${this.address}?${query}`);
    await this.page.locator('main > *').waitFor();
    await this.page.evaluate(() => document.fonts.ready);
  }

  async wait(ms: number) {
    await this.page.clock.runFor(ms);
  }

  /** Lets the canvas draw what is waiting. */
  async frame() {
    await this.wait(17);
  }

  /** Resizes the window, and waits until the board has noticed. */
  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    const fillsItsView = (canvas) =>
      Math.abs(canvas.clientWidth - canvas.parentElement.clientWidth) <= 1 &&
      Math.abs(canvas.clientHeight - canvas.parentElement.clientHeight) <= 1;
    await expect.poll(() => this.game.locator('canvas').evaluate(fillsItsView)).toBe(true);
  }

  /** A headless page is never really hidden, so this tells it so the way a browser would. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  async press(name: string | RegExp) {
    await this.fingers.tap(this.button(name));
  }

  async tapCells(...indices: number[]) {
    for (const index of indices) await this.fingers.tap(this.cell(index));
  }

  async hold(target: Locator | Point, ms = 500) {
    const finger = await this.fingers.press(target);
    await this.wait(ms);
    await this.fingers.lift(finger);
  }

  async expectState(state: string) {
    await expect(this.game).toHaveAttribute('data-state', state);
  }

  /** Every cell's `data-cell`. */
  kinds(): Promise<string[]> {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell!));
  }

  async cellsThatAre(kind: string) {
    return (await this.kinds()).flatMap((each, index) => (each === kind ? index : []));
  }

  /** A Minesweeper board as rows: `#` new, `F` flag, `X` boom, `*` a shown mine, or a count. */
  rows(): Promise<string[]> {
    return this.page.locator('[role="row"]').evaluateAll((rows) => {
      const marks = { new: '#', flag: 'F', boom: 'X', mine: '*' };
      const mark = ({ dataset }) => dataset.count ?? marks[dataset.cell];
      return rows.map((row) => [...row.children].map(mark).join(''));
    });
  }

  /** The canvas's colour under a point of the screen, as `#rrggbb`. */
  async colourAt(target: Locator | Point): Promise<string> {
    return this.game.locator('canvas').evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const at = [x - left, y - top].map((length) => Math.floor(length * devicePixelRatio));
        const [...rgb] = canvas.getContext('2d')!.getImageData(at[0], at[1], 1, 1).data.slice(0, 3);
        return `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
      },
      await centreOf(target),
    );
  }

  /** The colour of a cell's ground, clear of its glyph and its edge. */
  async groundOf(index: number) {
    const { x, y, width, height } = (await this.cell(index).boundingBox())!;
    return this.colourAt({ x: x + width * 0.87, y: y + height * 0.62 });
  }

  /** Reads the lit pattern, and waits until it may be tapped. */
  async memorise() {
    await this.expectState('reveal');
    const pattern = await this.cellsThatAre('lit');
    const unlit = await this.cellsThatAre('empty');
    await this.wait(1200);
    await this.expectState('input');
    return { pattern, unlit };
  }

  async winRound() {
    await this.tapCells(...(await this.memorise()).pattern);
    await this.expectState('correct');
    await this.wait(700);
  }

  async loseRound() {
    await this.tapCells((await this.memorise()).unlit[0]);
    await this.wait(1000);
    await this.expectState('gameover');
  }
}
