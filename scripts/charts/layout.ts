/** Places a machine's states, arrows and labels, with ELK. */
import type { ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs/lib/elk.bundled.js';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Point } from '../../machines/plane.ts';
import type { Rect, Size } from '../../src/board/geometry.ts';
import { childrenOf, statesIn, transitionsOf } from '../../src/diagram/structure.ts';
import { runElk } from './elk.ts';
import { stateRows, stateTitle, transitionLabel, type Detail, type Row } from './labels.ts';
import type { Block } from './text.ts';

export type Direction = 'DOWN' | 'RIGHT';

const PADDING = 12;
export const ROW_GAP = 8;
export const LABEL_PADDING = { x: 7, y: 4 };

export interface PlacedState {
  state: AnyStateNode;
  box: Rect;
  title: Block;
  titleAt: Point;
  rows: readonly Row[];
  /** Where the rows begin. */
  rowsAt: Point;
  /** The dot that points to its initial state. */
  initialDot?: Rect;
}

export interface PlacedArrow {
  points: readonly Point[];
  /** Absent from the arrow of an initial dot. */
  label?: { transition: AnyTransitionDefinition; text: Block; box: Rect };
}

export interface Layout extends Size {
  states: readonly PlacedState[];
  arrows: readonly PlacedArrow[];
}

const SPACING = {
  'elk.spacing.nodeNode': '22',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.edgeEdge': '12',
  'elk.layered.spacing.nodeNodeBetweenLayers': '18',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '10',
  'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX',
};

function sizeOfRows(rows: readonly Row[]): Size {
  return {
    width: Math.max(0, ...rows.map(({ width }) => width)),
    height: rows.reduce((sum, { height }) => sum + ROW_GAP + height, 0),
  };
}

function nodeFor(state: AnyStateNode, detail: Detail): ElkNode {
  const title = stateTitle(state);
  const rows = sizeOfRows(stateRows(state, detail));
  const children = childrenOf(state).map((child) => nodeFor(child, detail));
  if (children.length === 0) {
    const badge = state.type === 'history' ? 34 : 0;
    return {
      id: state.id,
      width: Math.max(title.width + badge, rows.width, 44) + 2 * PADDING,
      height: title.height + rows.height + 2 * PADDING - 4,
    };
  }

  // The rows are a node among the children, so that arrows go around them and not through.
  const first = { 'elk.layered.layering.layerConstraint': 'FIRST' };
  const note = { ...rows, width: Math.max(rows.width, title.width) };
  if (state.type === 'compound') {
    children.unshift({ id: `${state.id} initial`, width: 14, height: 14 });
  }
  // Even with no rows, it keeps the box as wide as its title.
  children.unshift({ id: `${state.id} rows`, ...note, layoutOptions: first });
  const top = title.height + PADDING;
  return {
    id: state.id,
    children,
    layoutOptions: {
      ...SPACING,
      'elk.padding': `[top=${top},left=${PADDING},bottom=${PADDING},right=${PADDING}]`,
    },
  };
}

/** Whether an arrow leads to a state that is written earlier, or out to one of its own parents. */
function runsBackwards(source: AnyStateNode, target: AnyStateNode): boolean {
  return target.order < source.order;
}

export async function layOut(
  machine: AnyStateMachine,
  detail: Detail,
  direction: Direction,
): Promise<Layout> {
  const states = statesIn(machine.root);
  const labelled = transitionsOf(machine).flatMap((transition) =>
    (transition.target ?? []).map((target) => ({
      transition,
      ends: [transition.source.id, target.id],
      backwards: runsBackwards(transition.source, target),
      text: transitionLabel(transition, detail),
    })),
  );

  // ELK is given the backward arrows turned round. The chart then reads in the order in which it
  // was written, and no arrow has to go all the way round a parent state to enter it from above.
  const edges: ElkExtendedEdge[] = labelled.map(({ ends, backwards, text }, index) => ({
    id: `transition ${index}`,
    sources: backwards ? ends.slice(1) : ends.slice(0, 1),
    targets: backwards ? ends.slice(0, 1) : ends.slice(1),
    labels: [
      {
        text: 'label',
        width: text.width + 2 * LABEL_PADDING.x,
        height: text.height + 2 * LABEL_PADDING.y,
        layoutOptions: { 'elk.edgeLabels.inline': 'true' },
      },
    ],
  }));
  for (const state of states.filter(({ type }) => type === 'compound')) {
    const targets = state.initial.target.map(({ id }) => id);
    edges.push({ id: `${state.id} start`, sources: [`${state.id} initial`], targets });
  }

  const graph = await runElk({
    id: 'canvas',
    children: [nodeFor(machine.root, detail)],
    edges,
    layoutOptions: {
      ...SPACING,
      'elk.algorithm': 'layered',
      'elk.direction': direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
  });

  const boxes = new Map(flatten(graph).map((node) => [node.id, rectOf(node)]));
  const { width, height } = rectOf(graph);
  const arrows = (graph.edges ?? []).map(({ sections = [], labels }, index) => {
    const points = sections
      .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    const [about, shape] = [labelled[index], labels?.[0]];
    if (about?.backwards) points.reverse();
    return { points, label: about && shape && { ...about, box: rectOf(shape) } };
  });
  return {
    width,
    height,
    arrows,
    states: states.map((state) => placeState(state, detail, boxes, arrows)),
  };
}

/** The leftmost place along the top of a box where no arrow crosses its title. */
function titleLeft(box: Rect, title: Block, arrows: readonly PlacedArrow[]): number {
  const middle = box.y + PADDING + title.height / 2;
  const crossings = arrows
    .flatMap(({ points }) =>
      points.filter(({ y }, index) => (y - middle) * ((points[index + 1]?.y ?? y) - middle) < 0),
    )
    .map(({ x }) => x);
  const candidates = [box.x, ...crossings.filter((x) => x > box.x)].map((x) => x + PADDING);
  const isFree = (left: number): boolean =>
    left + title.width < box.x + box.width &&
    crossings.every((x) => x < left - 4 || x > left + title.width + 4);
  return candidates.sort((a, b) => a - b).find(isFree) ?? box.x + PADDING;
}

function placeState(
  state: AnyStateNode,
  detail: Detail,
  boxes: Map<string, Rect>,
  arrows: readonly PlacedArrow[],
): PlacedState {
  const box = boxes.get(state.id) ?? rectOf({});
  const title = stateTitle(state);
  const underTitle = { x: box.x + PADDING, y: box.y + PADDING - 2 + title.height };
  return {
    state,
    box,
    title,
    titleAt: { x: titleLeft(box, title, arrows), y: box.y + PADDING - 2 },
    rows: stateRows(state, detail),
    rowsAt: boxes.get(`${state.id} rows`) ?? underTitle,
    initialDot: boxes.get(`${state.id} initial`),
  };
}

function flatten(node: ElkNode): ElkNode[] {
  return [node, ...(node.children ?? []).flatMap(flatten)];
}

function rectOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Rect {
  const { round } = Math;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}
