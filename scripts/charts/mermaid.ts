import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { childrenOf, conditionOf, transitionsOf, triggerOf } from '../../src/charts/structure.ts';

/**
 * The chart as a Mermaid state diagram. Mermaid has neither history states nor transitions without
 * a target, so the first get a mark in their name and the second are drawn as loops.
 */
export function toMermaid(machine: AnyStateMachine): string {
  const arrows = transitionsOf(machine).flatMap((transition) => {
    const { source, target = [source] } = transition;
    const label = `${triggerOf(transition)} ${conditionOf(transition)}`.trim();
    return target.map((state) => `${idOf(source)} --> ${idOf(state)}: ${label}`);
  });
  return ['stateDiagram-v2', ...indented([...declare(machine.root), ...arrows]), ''].join('\n');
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
