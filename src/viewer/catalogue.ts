/** Every machine in the project, found by its file's name, with its samples where it has any. */
import { StateMachine, type AnyStateMachine } from 'xstate';
import type { Samples } from '../../machines/samples.ts';

export interface CatalogueEntry extends Samples {
  /** From the project's root. */
  source: string;
}

type Modules<Export> = Record<string, Record<string, Export>>;

const charts: Modules<unknown> = import.meta.glob('../../machines/**/*chart.ts', { eager: true });
const sampleFiles: Modules<Samples> = import.meta.glob('../../machines/**/samples.ts', {
  eager: true,
});

const samples = Object.values(sampleFiles).flatMap((exports) => Object.values(exports));

export const catalogue: readonly CatalogueEntry[] = Object.entries(charts)
  .flatMap(([path, exports]) =>
    Object.values(exports)
      .filter((value): value is AnyStateMachine => value instanceof StateMachine)
      .map((machine) => ({
        machine,
        source: path.replace('../../', ''),
        scenarios: { default: {} },
        events: () => ({}),
        ...samples.find((candidate) => candidate.machine === machine),
      })),
  )
  .sort((a, b) => (a.machine.id < b.machine.id ? -1 : 1));
