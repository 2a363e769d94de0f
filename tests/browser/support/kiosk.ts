import { expect, type Locator, type Page } from '@playwright/test';
import { Fingers, centreOf, offset, type Point } from './fingers.ts';

export const ENTROPY = 1;

/** The page as a visitor meets it. Its clock stands still except in `wait`. */
export class Kiosk {
  readonly page: Page;
  readonly fingers: Fingers;
  readonly address: string;
  #lastTap: Point | undefined;

  constructor(page: Page, fingers: Fingers, address: string) {
    this.page = page;
    this.fingers = fingers;
    this.address = address;
  }

  static async on(page: Page, address: string) {
    // The same boards in every run, and unlike those from `seed=` they are ranked.
    await page.addInitScript((entropy) => {
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array ? array.fill(entropy) : random(array);
    }, ENTROPY);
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

  /** Opens the page on a device that has stored nothing. */
  async open(query = '') {
    if (this.page.url() !== 'about:blank') await this.forget();
    await this.reopen(query);
  }

  async openMenu(query = '') {
    await this.open(query);
    await this.wake();
  }

  /** Taps the attract screen or the idle warning, away from anything that will lie beneath. */
  async wake() {
    await this.fingers.tap({ x: 4, y: 4 });
  }

  /** Stands in for the launcher's reading of the settings file. */
  async useSettings(values, secrets = {}, problems = []) {
    await this.page.route('**/gridlight.json', (route) =>
      route.fulfill({
        headers: { 'X-Gridlight-Launcher': '1' },
        json: { values, secrets, problems },
      }),
    );
  }

  /** Stands in for a static host, with or without a settings file. */
  async useStaticHost(body = undefined) {
    await this.page.route('**/gridlight.json', (route) =>
      route.fulfill(
        body === undefined ? { status: 404 } : { contentType: 'application/json', body },
      ),
    );
  }

  /** Opens the access options, presses these, and closes them. */
  async setAccess(...names: string[]) {
    for (const name of [/^(Access|无障碍)$/, ...names]) await this.press(name);
    await this.tap(this.page.getByRole('dialog').getByRole('button', { name: /Done|完成/ }));
  }

  /** Goes to the menu, saying yes if it asks. */
  async leaveGame() {
    await this.press(/^(Menu|菜单)$/);
    const yes = this.button(/^(Leave|离开)$/);
    await this.page.locator('[data-screen="menu"]').or(yes).waitFor();
    if (await yes.count()) await this.tap(yes);
  }

  async enterPin(pin: string, ok = 'OK') {
    for (const digit of pin) await this.press(digit);
    await this.press(ok);
  }

  async expectScreen(screen: string) {
    await expect(this.screen).toHaveAttribute('data-screen', screen);
  }

  /** Reads a store. A read waits for the writes that began before it. */
  stored(store: string) {
    return this.page.evaluate(async (name) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('gridlight'));
      const records = await done(database.transaction(name).objectStore(name).getAll());
      database.close();
      return records;
    }, store);
  }

  /** Waits for the writes under way. A reload loses them, and any that queues behind them. */
  async written() {
    await this.stored('device');
  }

  /** Waits until the game in progress is stored with these facts, or with undefined until none is. */
  async expectSave(facts) {
    const save = expect.poll(
      async () => (await this.stored('device')).find((one) => one.save)?.save,
    );
    await (facts ? save.toMatchObject(facts) : save.toBeUndefined());
  }

  /** Stands in for a long stretch of play. `reopen` then comes back to this save. */
  async replaceSave(game: string, save: object) {
    const address = new URL(this.page.url()).search;
    // Off the kiosk first, since a game saves as its page unloads.
    await this.page.goto(`${this.address}icon.svg`);
    await this.page.evaluate(
      async (facts) => {
        const opening = indexedDB.open('gridlight');
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const work = opening.result.transaction('device', 'readwrite');
        work.objectStore('device').put({ version: 1, ...facts }, 'unfinished');
        await new Promise((resolve) => (work.oncomplete = resolve));
        opening.result.close();
      },
      { game, save, address },
    );
  }

  /** Opens the page with what it has stored. */
  async reopen(query = '') {
    this.#lastTap = undefined;
    await this.page.goto(`${this.address}?${query}`);
    await this.page.locator('main > .screen > *, .viewer').first().waitFor();
    await this.page.evaluate(() => {
      // A weight that only a later screen shows would arrive in mid-test, and move its text.
      for (const weight of [500, 600]) {
        document.fonts.load(`${weight} 1em "Gridlight Latin"`).catch(() => undefined);
      }
      return document.fonts.ready;
    });
  }

  /** Closes the page and wipes what it stored. */
  async forget() {
    await this.page.goto('about:blank');
    const session = await this.page.context().newCDPSession(this.page);
    const { origin } = new URL(this.address);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await session.detach();
  }

  async wait(ms: number) {
    await this.page.clock.runFor(ms);
  }

  /** Lets the canvas draw what is waiting. */
  async frame() {
    await this.wait(17);
  }

  /** Jumps past any animation. */
  async settle() {
    await this.frame();
    await this.page.clock.fastForward(3000);
  }

  /** Resizes the window, and waits until the board has noticed. */
  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
    await this.game.locator('canvas').waitFor();
    await this.laidOut();
  }

  /** Waits until any board has noticed its size. That takes a real frame, which `wait` does not bring. */
  async laidOut() {
    const fillTheirViews = (canvases) =>
      canvases.every(
        ({ clientWidth, clientHeight, parentElement: view }) =>
          Math.abs(clientWidth - view.clientWidth) <= 1 &&
          Math.abs(clientHeight - view.clientHeight) <= 1,
      );
    await expect.poll(() => this.game.locator('canvas').evaluateAll(fillTheirViews)).toBe(true);
  }

  /** A headless page is never really hidden, so this tells it so the way a browser would. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** A deliberate tap. The clock stands still, so one on the last tap's spot would be a bounce. */
  async tap(target: Locator) {
    const centre = await centreOf(target);
    const last = this.#lastTap;
    const bounces = last && Math.hypot(centre.x - last.x, centre.y - last.y) < 24;
    this.#lastTap = centre;
    if (bounces) {
      const { width, height } = (await target.boundingBox())!;
      const [awayX, awayY] = [centre.x < last.x ? -1 : 1, centre.y < last.y ? -1 : 1];
      // A small target has room only towards a corner.
      const step = Math.min(18, 0.4 * Math.min(width, height));
      this.#lastTap =
        width > 52 ? offset(centre, 25 * awayX) : offset(centre, step * awayX, step * awayY);
    }
    await this.fingers.tap(this.#lastTap);
  }

  async press(name: string | RegExp) {
    await this.tap(this.button(name));
  }

  async tapCells(...indices: number[]) {
    for (const index of indices) await this.tap(this.cell(index));
    await this.caughtUp();
  }

  /** Words, buttons and sound follow a tap on the board by a message. This one comes behind it. */
  async caughtUp() {
    await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(null);
          port2.postMessage(null);
        }),
    );
  }

  async hold(target: Locator | Point, ms = 500) {
    const finger = await this.fingers.press(target);
    await this.wait(ms);
    await this.fingers.lift(finger);
    await this.caughtUp();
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

  /** The cells that a hint, a verdict or the odds have marked, by `data-mark`. */
  marks(): Promise<Record<string, number[]>> {
    return this.cells.evaluateAll((cells) => {
      const marks = {};
      cells.forEach(({ dataset: { mark } }, cell) => mark && (marks[mark] ??= []).push(cell));
      return marks;
    });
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

  /** For each element, the colours that cover 2% or more of the canvas under it, the widest first. */
  mainColours(elements = this.cells): Promise<string[][]> {
    return elements.evaluateAll((all) =>
      all.map((element) => {
        const canvas = element.closest('canvas') ?? document.querySelector('[data-game] canvas');
        const [box, origin] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
        const rim = box.width * 0.14;
        const area = [
          box.x - origin.x + rim,
          box.y - origin.y + rim,
          box.width - 2 * rim,
          box.height - 2 * rim,
        ];
        const { data } = canvas.getContext('2d').getImageData(...area.map(Math.round));
        const counts = new Map();
        for (let at = 0; at < data.length; at += 4) {
          const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
          counts.set(colour, (counts.get(colour) ?? 0) + 1);
        }
        return [...counts]
          .filter(([, count]) => count >= 0.02 * (data.length / 4))
          .sort((a, b) => b[1] - a[1])
          .map(([colour]) => `#${colour.toString(16).padStart(6, '0')}`);
      }),
    );
  }

  /** Waits out any count-in, reads the lit pattern, and waits until it may be tapped. */
  async memorise() {
    await expect(this.game).toHaveAttribute('data-state', /^(ready|reveal)$/);
    if ((await this.game.getAttribute('data-state')) === 'ready') await this.wait(3000);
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

  /** Misses a round of an adaptive run, and waits until play goes on. */
  async missRound() {
    await this.tapCells((await this.memorise()).unlit[0]);
    await this.expectState('wrong');
    await this.wait(2000);
  }

  async loseRound() {
    await this.tapCells((await this.memorise()).unlit[0]);
    await this.wait(1000);
    await this.expectState('gameover');
  }
}
