/** What a diagram says about each state and transition. */
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { conditionOf, nameOf, transitionsFrom, triggerOf } from '../../src/diagram/structure.ts';
import { blockOf, wrapped, type Block, type Line } from './text.ts';

/** `brief` is for visitors: it leaves out descriptions and actions. */
export type Detail = 'brief' | 'full';

/** A paragraph in a state's box. A transition with no target is drawn as one, not as an arrow. */
export interface Row extends Block {
  transition?: AnyTransitionDefinition;
}

const STATE_TEXT_WIDTH = 220;
const ARROW_TEXT_WIDTH = 130;

function actionLines(prefix: string, actions: readonly unknown[], width: number): Line[] {
  return actions.length > 0
    ? wrapped(`${prefix} ${actions.map(nameOf).join(', ')}`, 'action', width)
    : [];
}

export function transitionLabel(transition: AnyTransitionDefinition, detail: Detail): Block {
  const width = transition.target ? ARROW_TEXT_WIDTH : STATE_TEXT_WIDTH;
  const [trigger, condition] = [triggerOf(transition), conditionOf(transition)];
  const guard = wrapped(condition, 'guard');
  // On an arrow the guard goes under the event, to save width. In a box it goes beside it.
  const lines = transition.target
    ? [...trigger.split(/ (?=\()/).flatMap((part) => wrapped(part, 'event')), ...guard]
    : wrapped(trigger, 'event').map((line): Line => ({ ...line, tail: guard[0] }));
  if (detail === 'full') {
    lines.push(...actionLines('/', transition.actions, width));
    lines.push(...wrapped(transition.description, 'note', width));
  }
  return blockOf(lines);
}

export function stateTitle(state: AnyStateNode): Block {
  return blockOf(wrapped(state.key, 'name'));
}

export function stateRows(state: AnyStateNode, detail: Detail): Row[] {
  const internal = transitionsFrom(state)
    .filter(({ target }) => !target)
    .map((transition) => ({ ...transitionLabel(transition, detail), transition }));
  if (detail === 'brief') return internal;

  // From the config: the state's own lists also hold the actions that run its delays.
  const { entry = [], exit = [] } = state.config as { entry?: unknown; exit?: unknown };
  const about = blockOf([
    ...wrapped(state.description, 'note', STATE_TEXT_WIDTH),
    ...actionLines('entry /', [entry].flat(), STATE_TEXT_WIDTH),
    ...actionLines('exit /', [exit].flat(), STATE_TEXT_WIDTH),
    ...actionLines(
      'invoke',
      state.invoke.map(({ src }) => src),
      STATE_TEXT_WIDTH,
    ),
  ]);
  return about.lines.length > 0 ? [about, ...internal] : internal;
}
