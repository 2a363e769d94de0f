/** Describes `gridlight/machines` as a client sees it. `machines-v1.json` is the release, so described. */
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { StateMachine, createActor, type AnyStateMachine, type AnyStateNode } from 'xstate';

const DECLARATIONS = fileURLToPath(new URL('../../dist/machines/index.d.ts', import.meta.url));

/** For the machines that cannot do without. */
const INPUTS = { scan: { width: 3, height: 3 }, staff: { hasPin: true }, upload: { seed: 1 } };

export function kindOf(value: unknown): string {
  if (value instanceof StateMachine) return 'machine';
  if (value instanceof Map) return 'map';
  if (typeof value === 'function' && value.prototype instanceof Error) return 'error';
  return typeof value;
}

function statePaths(node: AnyStateNode): string[] {
  return Object.values(node.states).flatMap((child) => [
    child.path.join('.'),
    ...statePaths(child),
  ]);
}

export function describeMachine(machine: AnyStateMachine): Record<string, string[]> {
  const { context } = createActor(machine, { input: INPUTS[machine.id] }).getSnapshot();
  const { actions, actors, delays } = machine.implementations;
  return {
    id: [machine.id],
    states: statePaths(machine.root),
    // XState's own events are named after a chart's private parts.
    events: machine.events.filter((type) => !type.startsWith('xstate.')),
    context: Object.keys(context),
    actions: Object.keys(actions),
    actors: Object.keys(actors),
    delays: Object.keys(delays),
  };
}

/** Every name that the declarations export, types included. */
export function declaredNames(): string[] {
  const program = ts.createProgram([DECLARATIONS], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(DECLARATIONS)!)!;
  return checker.getExportsOfModule(entry).map(({ name }) => name);
}
