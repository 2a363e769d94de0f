import type { CDPSession, Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator | Point): Promise<Point> {
  if ('x' in target) return target;
  const box = await target.boundingBox();
  if (!box) throw new Error(`Not on the screen: ${target}`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function offset({ x, y }: Point, dx: number, dy = 0): Point {
  return { x: x + dx, y: y + dy };
}

/** Real multi-touch, through Chromium's input pipeline. */
export class Fingers {
  #down = new Map<number, Point & { id: number; radiusX: number; radiusY: number }>();
  #nextId = 0;
  #session: CDPSession;

  constructor(session: CDPSession) {
    this.#session = session;
  }

  static async on(page: Page) {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts a finger down and gives its id. */
  async press(target: Locator | Point, radius = 8) {
    const { id, pressed } = this.pressNow(await centreOf(target), radius);
    await pressed;
    return id;
  }

  /** The same, without waiting for the page to have handled it. */
  pressNow(place: Point, radius = 8) {
    const id = this.#nextId++;
    this.#down.set(id, { ...place, id, radiusX: radius, radiusY: radius });
    return { id, pressed: this.#dispatch('touchStart', [...this.#down.values()]) };
  }

  /** Slides fingers together, each to its own place. */
  async slide(goals: Record<number, Point>, steps = 4) {
    for (let left = steps; left > 0; left--) {
      for (const [id, goal] of Object.entries(goals)) {
        const finger = this.#down.get(Number(id))!;
        finger.x += (goal.x - finger.x) / left;
        finger.y += (goal.y - finger.y) / left;
      }
      await this.#dispatch('touchMove', [...this.#down.values()]);
    }
  }

  async lift(...ids: number[]) {
    const lifted = ids.map((id) => this.#down.get(id)!);
    for (const id of ids) this.#down.delete(id);
    // DevTools would otherwise date each of them by itself.
    await this.#dispatch('touchEnd', lifted, ids.length > 1 ? Date.now() / 1000 : undefined);
  }

  /** The system takes every touch away, as it does for an edge swipe. */
  async cancel() {
    if (this.#down.size === 0) return;
    this.#down.clear();
    await this.#dispatch('touchCancel', []);
  }

  async tap(target: Locator | Point) {
    await this.lift(await this.press(target));
  }

  /** Fingers that land in one report of the panel, and lift in another. */
  async tapTogether(targets: (Locator | Point)[]) {
    const ids = await this.pressTogether(targets);
    await this.lift(...ids);
  }

  async pressTogether(targets: (Locator | Point)[]) {
    const ids = (await Promise.all(targets.map(centreOf))).map((place) => {
      const id = this.#nextId++;
      this.#down.set(id, { ...place, id, radiusX: 8, radiusY: 8 });
      return id;
    });
    await this.#dispatch('touchStart', [...this.#down.values()]);
    return ids;
  }

  /** For timing. DevTools holds any other touch back until a frame is drawn, as no screen does. */
  async timedTap({ x, y }: Point, duration: number) {
    await this.#session.send('Input.synthesizeTapGesture', {
      x,
      y,
      duration,
      gestureSourceType: 'touch',
    });
  }

  async drag(from: Locator | Point, to: Locator | Point) {
    const finger = await this.press(from);
    await this.slide({ [finger]: await centreOf(to) });
    await this.lift(finger);
  }

  /** Two fingers either side of a point, from one distance apart to another. */
  async pinch(around: Point, from: number, to: number) {
    const left = await this.press(offset(around, -from / 2));
    const right = await this.press(offset(around, from / 2));
    await this.slide({ [left]: offset(around, -to / 2), [right]: offset(around, to / 2) }, 8);
    await this.lift(left);
    await this.lift(right);
  }

  async #dispatch(type, touchPoints, timestamp = undefined) {
    await this.#session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}
