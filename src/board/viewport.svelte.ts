import type { Attachment } from 'svelte/attachments';
import { MediaQuery } from 'svelte/reactivity';
import type { Transform } from '../../machines/input/gesture/contacts.ts';
import { clamp, type Point } from '../../machines/plane.ts';
import {
  WHOLE_BOARD,
  geometryOf,
  maxZoomOf,
  panGutter,
  transformed,
  type BoardShape,
  type Camera,
  type Framing,
  type Screen,
} from './camera.ts';
import { around, centreOf, inset, isInView, rectOf, type Geometry, type Rect } from './geometry.ts';

const ZOOM_STEP = 1.6;
/** How much of the view a pan button moves. */
const PAN_SHARE = 0.4;
/** In pixels: the least at which a cell's marks can be read, and what a close-up aims for. */
const READABLE_PITCH = 32;
const CLOSE_PITCH = 48;

/** Whatever reads it runs again when the window is zoomed, or moved to another screen. */
function pixelRatio(): number {
  const ratio = devicePixelRatio;
  return new MediaQuery(`resolution: ${ratio}dppx`).current ? ratio : devicePixelRatio;
}

/** A board's live place on the screen, shared by its canvas, its cell grid and its zoom buttons. */
export class Viewport {
  readonly #shape: () => BoardShape;
  #measured: Omit<Screen, 'pixelRatio'> = $state.raw({
    view: { width: 0, height: 0 },
    rem: 16,
    portrait: false,
    finger: 0,
  });
  #camera: Camera = $state.raw(WHOLE_BOARD);
  #featured: readonly number[] = [];

  readonly #framing: Framing = $derived.by(() => ({
    ...this.#shape(),
    ...this.#measured,
    pixelRatio: pixelRatio(),
  }));
  readonly #maxZoom: number = $derived(maxZoomOf(this.#framing));

  readonly geometry: Geometry = $derived(geometryOf(this.#framing, this.#camera));
  readonly zooms: boolean = $derived(this.#maxZoom > 1);
  readonly canZoomIn: boolean = $derived(this.#camera.zoom < this.#maxZoom);
  readonly isZoomed: boolean = $derived(this.zooms && this.#camera.zoom > 1);

  constructor(shape: () => BoardShape) {
    this.#shape = shape;
  }

  /** Attach to the element that the board fills. */
  readonly measure: Attachment<HTMLElement> = (element) => {
    const read = (): void => {
      this.#measured = {
        view: { width: element.clientWidth, height: element.clientHeight },
        rem: parseFloat(getComputedStyle(document.documentElement).fontSize),
        // The layout sets this, since the game's screen may be only a pane of the window.
        portrait: getComputedStyle(element).getPropertyValue('--portrait') === '1',
        finger: parseFloat(getComputedStyle(element).getPropertyValue('--finger')) || 0,
      };
    };
    read();
    const observer = new ResizeObserver(read);
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  };

  transform(move: Transform): void {
    this.#camera = transformed(this.#framing, this.#camera, move);
  }

  showWhole(): void {
    this.#camera = WHOLE_BOARD;
  }

  /**
   * Zooms in for positive steps and out for negative, around a point. With none it zooms on the
   * featured cells, unless the player has panned away from them, or else on the middle.
   */
  zoom(steps: number, point?: Point): void {
    const { geometry } = this;
    const follows =
      !point && this.#featured.some((cell) => isInView(geometry, rectOf(geometry, cell)));
    const from = point ?? centreOf(this.#clearArea());
    this.transform({ from, to: from, scale: ZOOM_STEP ** steps });
    if (follows) this.#centreFeatured();
    // Steps in and out need not cancel exactly, and a sliver of zoom would keep the pan buttons up.
    if (steps < 0 && this.#camera.zoom < 1.05) this.showWhole();
  }

  /** Looks further in a direction, given as a unit step. */
  pan({ x, y }: Point): void {
    const { width, height } = this.#measured.view;
    const stride = Math.min((x === 0 ? height : width) * PAN_SHARE, this.#unseen({ x, y }));
    this.transform({ from: { x: x * stride, y: y * stride }, to: { x: 0, y: 0 }, scale: 1 });
  }

  canPan(direction: Point): boolean {
    return this.#unseen(direction) >= 1;
  }

  /** Pans just far enough to bring a cell clear of the view's edges. */
  reveal(cell: number): void {
    const { x, y, width, height } = rectOf(this.geometry, cell);
    const { view } = this.#measured;
    const gutter = panGutter(this.#measured);
    const to = {
      x: clamp(x, gutter, view.width - gutter - width),
      y: clamp(y, gutter, view.height - gutter - height),
    };
    this.transform({ from: { x, y }, to, scale: 1 });
  }

  /**
   * Brings cells into view at a readable size. It moves nothing if they are so already. Where they
   * don't all fit, the last cells win.
   */
  feature(cells: readonly number[]): void {
    this.#featured = cells;
    if (cells.length === 0 || !this.zooms) return;
    const { pitch, view } = this.geometry;
    const [box, clear] = [this.#featuredBox(), this.#clearArea()];
    const room = this.isZoomed ? clear : { x: 0, y: 0, ...view };
    const both = around([box, room]);
    const isShown = both.width <= room.width + 1 && both.height <= room.height + 1;
    if (isShown && pitch >= READABLE_PITCH) return;

    const fitting = Math.floor(
      pitch * Math.min(clear.width / box.width, clear.height / box.height),
    );
    const wanted = clamp(fitting, READABLE_PITCH, pitch < READABLE_PITCH ? CLOSE_PITCH : pitch);
    this.transform({ from: centreOf(box), to: centreOf(clear), scale: wanted / pitch });
    this.#centreFeatured();
  }

  #centreFeatured(): void {
    const to = centreOf(this.#clearArea());
    this.transform({ from: centreOf(this.#featuredBox()), to, scale: 1 });
    for (const cell of this.#featured) this.reveal(cell);
  }

  #featuredBox(): Rect {
    const { geometry } = this;
    return around(this.#featured.map((cell) => rectOf(geometry, cell)));
  }

  /** The part of the view that no pan button covers. */
  #clearArea(): Rect {
    return inset({ x: 0, y: 0, ...this.#measured.view }, panGutter(this.#measured));
  }

  /** How much of the board lies under, or beyond, the pan button in a direction. */
  #unseen({ x, y }: Point): number {
    const { bounds, view } = this.geometry;
    const [axis, length] = x === 0 ? (['y', 'height'] as const) : (['x', 'width'] as const);
    const beyond = x + y < 0 ? -bounds[axis] : bounds[axis] + bounds[length] - view[length];
    return beyond + panGutter(this.#measured);
  }
}
