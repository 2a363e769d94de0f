import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import {
  childrenOf,
  conditionOf,
  statesIn,
  transitionsFrom,
  transitionsOf,
  triggerOf,
} from '../../src/diagram/structure.ts';

/**
 * The chart as a Mermaid state diagram. Mermaid has neither history states nor transitions without
 * a target, so the first get a mark in their name and the second are listed in a note.
 */
export function toMermaid(machine: AnyStateMachine): string {
  const arrows = transitionsOf(machine).flatMap((transition) =>
    (transition.target ?? []).map(
      (target) => `${idOf(transition.source)} --> ${idOf(target)}: ${labelOf(transition)}`,
    ),
  );
  const notes = statesIn(machine.root).flatMap((state) => {
    const labels = transitionsFrom(state)
      .filter(({ target }) => !target)
      .map(labelOf);
    return labels.length > 0
      ? [`note right of ${idOf(state)}`, ...indented(labels), 'end note']
      : [];
  });
  const lines = [...declare(machine.root), ...arrows, ...notes];
  return ['stateDiagram-v2', ...indented(lines), ''].join('\n');
}

function labelOf(transition: AnyTransitionDefinition): string {
  return `${triggerOf(transition)} ${conditionOf(transition)}`.trim();
}

function idOf({ id }: AnyStateNode): string {
  return id.replace(/\W/g, '_');
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function declare(state: AnyStateNode): string[] {
  const name = state.type === 'history' ? `${state.key} (history)` : state.key;
  const heading = `state "${name}" as ${idOf(state)}`;
  if (state.type === 'final') return [heading, `${idOf(state)} --> [*]`];

  const children = childrenOf(state).map(declare);
  if (children.length === 0) return [heading];
  const body =
    state.type === 'parallel'
      ? children.flatMap((region, index) => (index > 0 ? ['--', ...region] : region))
      : [...children.flat(), ...state.initial.target.map((first) => `[*] --> ${idOf(first)}`)];
  return [`${heading} {`, ...indented(body), '}'];
}
