import type { AnyStateMachine } from 'xstate';

/**
 * The chart as XState JSON. Guards, actions and delays go by name. What only code can say (the
 * context, and parameters or input worked out at run time) is left out.
 */
export function toJson(machine: AnyStateMachine): string {
  return `${JSON.stringify(machine.config, dropCode, 2)}\n`;
}

const DATA_KEYS = new Set(['context', 'params', 'input', 'output']);

function dropCode(key: string, value: unknown): unknown {
  if (key === 'context') return undefined;
  if (typeof value !== 'function' || DATA_KEYS.has(key)) return value;
  throw new Error(`An inline function under "${key}" cannot be exported. Name it in setup().`);
}
