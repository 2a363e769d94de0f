/** Steps as text. */
import type { AnyMachineSnapshot } from 'xstate';
import { activeStates, childrenOf, eventName } from '../diagram/structure.ts';
import type { Step } from '../diagram/track.svelte.ts';

export function stepEvent({ event, taken }: Step): string {
  if (event.type === 'xstate.init') return 'start';
  return eventName(event.type) + (taken.length > 0 ? '' : ' (ignored)');
}

export function stateText(snapshot: AnyMachineSnapshot): string {
  return activeStates(snapshot)
    .filter((state) => childrenOf(state).length === 0)
    .map(({ path }) => path.join('.'))
    .join(', ');
}

export function stepDetails({ event, snapshot }: Step): string {
  const cause = event.type === 'xstate.init' ? [] : [valueText(event)];
  return [...cause, valueText(snapshot.context)].join('\n\n');
}

const LINE_LENGTH = 40;

/** Like JSON, but lists of plain values keep to one line, and machines and actors go by name. */
function valueText(value: unknown, indent = ''): string {
  if (typeof value === 'function') return '(function)';
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
  }
  if ('sessionId' in value) return '(actor)';
  if ('root' in value && 'id' in value) return `(machine ${String(value.id)})`;

  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const members: [string, unknown][] = Object.entries(value);
  const texts = members.map(
    ([key, member]) => (isList ? '' : `${key}: `) + valueText(member, inner),
  );
  const line = open + texts.join(', ') + close;
  const isFlatList = isList && members.every(([, member]) => typeof member !== 'object');
  if (isFlatList || line.length <= LINE_LENGTH) return line;
  return [open, ...texts.map((text) => inner + text), indent + close].join('\n');
}
