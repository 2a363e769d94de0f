/** Draws a layout. The exported file and the viewer's diagram are the same SVG. */
import type { AnyTransitionDefinition } from 'xstate';
import type { Point } from '../../machines/plane.ts';
import { centreOf, inset, type Rect } from '../../src/board/geometry.ts';
import { childrenOf, delayNameOf, transitionName } from '../../src/diagram/structure.ts';
import { FONT_FAMILY, STANDARD } from '../../src/theme/palette.ts';
import { LABEL_PADDING, ROW_GAP } from './layout.ts';
import type { Layout, PlacedArrow, PlacedState } from './layout.ts';
import { TAIL_GAP, TEXT_STYLES, type Block, type Line } from './text.ts';

const TEXT_COLOURS = {
  name: STANDARD.text,
  event: STANDARD.text,
  guard: STANDARD.correct,
  note: STANDARD.textSoft,
  action: STANDARD.accentLight,
};

// `:where` has no specificity, so the viewer can light things up over these rules.
const STYLE = [
  `{font-family:${FONT_FAMILY};word-spacing:0}`,
  ` .box{fill:${STANDARD.tile};stroke:${STANDARD.outline};stroke-width:1.5}`,
  ` .parent>.box{fill:${STANDARD.accent};fill-opacity:.09}`,
  ` .region>.box{stroke-dasharray:7 5}`,
  ` .ring{fill:none;stroke:${STANDARD.outline};stroke-width:1.5}`,
  ` .line{fill:none;stroke:${STANDARD.accentLight};stroke-width:1.5}`,
  ` .tip{fill:${STANDARD.accentLight}}`,
  ` .pill{fill:${STANDARD.background};stroke:${STANDARD.quiet}}`,
  ` .progress{fill:none}`,
  ...Object.entries(TEXT_STYLES).map(([style, { size, weight }]) => {
    const fill = TEXT_COLOURS[style as keyof typeof TEXT_STYLES];
    return ` .${style}{font-size:${size}px;font-weight:${weight};fill:${fill}}`;
  }),
]
  .map((rule) => `:where(.statechart)${rule}`)
  .join('\n');

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function rect(className: string, { x, y, width, height }: Rect, radius: number): string {
  return `<rect class="${className}" x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"/>`;
}

/** `textLength` keeps a line inside its box when it is shown in another font. */
function line({ text: words, style, width, tail }: Line, x: number, y: number): string {
  const fit = `textLength="${width}" lengthAdjust="spacingAndGlyphs"`;
  const rest = tail ? line(tail, x + width + TAIL_GAP, y) : '';
  return `<text class="${style}" x="${x}" y="${y}" ${fit}>${escaped(words)}</text>${rest}`;
}

function text({ lines }: Block, at: Point, centredIn?: number): string {
  let top = at.y;
  return lines
    .map((each) => {
      const { lineHeight, size } = TEXT_STYLES[each.style];
      const x = at.x + (centredIn === undefined ? 0 : (centredIn - each.width) / 2);
      const baseline = Math.round(top + lineHeight / 2 + size * 0.34);
      top += lineHeight;
      return line(each, x, baseline);
    })
    .join('');
}

function transitionGroup(transition: AnyTransitionDefinition, content: string): string {
  const { eventType } = transition;
  const delay = delayNameOf(eventType) ? ` data-delay="${escaped(eventType)}"` : '';
  return `<g data-transition="${escaped(transitionName(transition))}"${delay}>${content}</g>`;
}

function pill(transition: AnyTransitionDefinition, box: Rect): string {
  return rect('pill', box, 7) + (delayNameOf(transition.eventType) ? rect('progress', box, 7) : '');
}

function drawState(placed: PlacedState): string {
  const { state, box, title, rows, rowsAt, initialDot } = placed;
  const parts = [rect('box', box, state.type === 'history' ? 22 : 10)];
  const titleAt = { ...placed.titleAt };
  if (state.type === 'final') parts.push(rect('ring', inset(box, 4), 7));
  if (state.type === 'history') {
    const badge = { x: titleAt.x, y: titleAt.y - 1, width: 26, height: 26 };
    const { x, y } = centreOf(badge);
    const letter = state.history === 'deep' ? 'H*' : 'H';
    parts.push(rect('ring', badge, 13));
    parts.push(`<text class="event" x="${x}" y="${y + 5}" text-anchor="middle">${letter}</text>`);
    titleAt.x += 34;
  }
  if (initialDot) parts.push(rect('tip', initialDot, 7));
  parts.push(text(title, titleAt));

  const rowWidth = Math.max(...rows.map(({ width }) => width));
  let y = rowsAt.y;
  for (const row of rows) {
    y += row.transition ? ROW_GAP : ROW_GAP / 4;
    const words = text(row, { x: rowsAt.x, y });
    const background = { x: rowsAt.x - 5, y: y - 2, width: rowWidth + 10, height: row.height + 4 };
    parts.push(
      row.transition
        ? transitionGroup(row.transition, pill(row.transition, background) + words)
        : words,
    );
    y += row.height + (row.transition ? 0 : ROW_GAP / 4);
  }

  const classes = [
    state.type,
    ...(childrenOf(state).length > 0 ? ['parent'] : []),
    ...(state.parent?.type === 'parallel' ? ['region'] : []),
  ];
  return `<g data-state-id="${escaped(state.id)}" class="${classes.join(' ')}">${parts.join('')}</g>`;
}

function drawArrow({ points, label }: PlacedArrow): string {
  const [before, end] = points.slice(-2);
  if (!before || !end) throw new Error('The layout left an arrow without a route');
  const degrees = Math.round((Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI);
  const arrow =
    `<path class="line" d="M${points.map(({ x, y }) => `${x} ${y}`).join('L')}"/>` +
    `<path class="tip" d="M0 0l-10 -5v10z" transform="translate(${end.x} ${end.y})rotate(${degrees})"/>`;
  if (!label) return arrow;

  const { transition, box } = label;
  const words = text(label.text, { x: box.x, y: box.y + LABEL_PADDING.y }, box.width);
  return transitionGroup(transition, arrow + pill(transition, box) + words);
}

export function toSvg(title: string, { width, height, states, arrows }: Layout): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="statechart" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(title)}">`,
    `<style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" fill="${STANDARD.background}"/>`,
    ...states.map(drawState),
    ...arrows.map(drawArrow),
    '</svg>\n',
  ].join('\n');
}
