import type { AnyStateMachine } from 'xstate';

/**
 * The chart as XState JSON. Guards, actions and delays go by name. What only code can say (the
 * context, and parameters or input worked out at run time) is left out.
 */
export function toJson(machine: AnyStateMachine): string {
  const dropCode = (key: string, value: unknown): unknown => {
    if (key === 'context') return undefined;
    if (typeof value !== 'function' || DATA_KEYS.has(key)) return value;
    throw new Error(
      `The ${machine.id} chart has an inline function under "${key}". Name it in setup().`,
    );
  };
  return `${JSON.stringify(machine.config, dropCode, 2)}\n`;
}

const DATA_KEYS = new Set(['params', 'input', 'output']);
