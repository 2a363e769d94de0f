/**
 * The deductions from one clue or two. They need no search, so no view is too hard for them.
 *
 * A clue with as many mines as cells shows them all to be mines, and a clue whose mines are all
 * found shows its other cells to be safe. Two overlapping clues say more (see `pairSteps`). Each
 * mine found can make another pair useful, so the pairs are tried again until no new mine turns up.
 */
import { chainTo, type Lemmas } from './lemmas.ts';
import { addTo, ascending } from './lists.ts';
import { cluesByCell, type Clue, type Position } from './position.ts';
import type { Step } from './proof.ts';

export interface Deductions {
  lemmas: Lemmas;
  /** Every step found, of either kind. */
  steps: Step[];
}

interface Pair {
  first: Clue;
  second: Clue;
  shared: number[];
  onlyFirst: number[];
  onlySecond: number[];
}

export function deduceBySingles({ clues }: Position): Deductions {
  const lemmas: Lemmas = new Map();
  const full = clues.filter(({ cells, mines }) => cells.length === mines);
  const steps = full.map(({ cell, known, cells }): Step => {
    const knownMines = ascending(known);
    return { reasoning: 'single', clues: [cell], knownMines, finds: 'mines', cells };
  });
  learn(steps, lemmas);
  return { lemmas, steps: [...steps, ...satisfied(clues, lemmas)] };
}

export function deduceByPairs(position: Position): Deductions {
  const { lemmas, steps: singles } = deduceBySingles(position);
  const steps = singles.filter(({ finds }) => finds === 'mines');
  // A clue whose cells are all mines says nothing more once they are known.
  const clues = position.clues.filter(({ cells, mines }) => cells.length > mines);
  const pairs = pairsOf(clues);
  for (;;) {
    const found = pairs.flatMap((pair) => pairSteps(pair, lemmas));
    const newMines = found.filter(
      ({ finds, cells }) => finds === 'mines' && cells.some((cell) => !lemmas.has(cell)),
    );
    if (!newMines.length) {
      const safe = found.filter(({ finds }) => finds === 'safe');
      return { lemmas, steps: [...steps, ...satisfied(clues, lemmas), ...safe] };
    }
    learn(newMines, lemmas);
    steps.push(...newMines);
  }
}

function learn(steps: Step[], lemmas: Lemmas): void {
  // All the chains are made first, so that no step relies on another from the same round.
  const chains = steps.map((step) => ({ step, chain: chainTo(step, lemmas) }));
  const before = new Set(lemmas.keys());
  for (const { step, chain } of chains) {
    for (const mine of step.cells) {
      if (!before.has(mine)) addTo(lemmas, mine, chain);
    }
  }
}

/** The safe cells around each clue whose mines have all been found. */
function satisfied(clues: readonly Clue[], lemmas: Lemmas): Step[] {
  return clues.flatMap(({ cell, cells, mines, known }): Step[] => {
    const shown = cells.filter((each) => lemmas.has(each));
    if (shown.length !== mines || mines === cells.length) return [];
    const knownMines = ascending([...known, ...shown]);
    const safe = cells.filter((each) => !lemmas.has(each));
    return [{ reasoning: 'single', clues: [cell], knownMines, finds: 'safe', cells: safe }];
  });
}

/** The overlapping pairs in which all the cells that only the first clue touches could be mines. */
function pairsOf(clues: readonly Clue[]): Pair[] {
  const touching = cluesByCell(clues);
  const pairs: Pair[] = [];
  for (const first of clues) {
    const overlaps = new Map<Clue, number[]>();
    for (const cell of first.cells) {
      for (const second of touching.get(cell) ?? []) addTo(overlaps, second, cell);
    }
    for (const [second, shared] of overlaps) {
      if (second === first || first.mines < first.cells.length - shared.length) continue;
      const isOwn = (cell: number): boolean => !shared.includes(cell);
      const [onlyFirst, onlySecond] = [first.cells.filter(isOwn), second.cells.filter(isOwn)];
      pairs.push({ first, second, shared, onlyFirst, onlySecond });
    }
  }
  return pairs;
}

/**
 * The first clue puts at least so many mines in the shared cells, and the second has room for at
 * most so many. When the two meet, the first's own cells are mines and the second's are safe.
 */
function pairSteps({ first, second, shared, onlyFirst, onlySecond }: Pair, lemmas: Lemmas): Step[] {
  const sharedMines = first.mines - onlyFirst.length;
  const shown = onlySecond.filter((cell) => lemmas.has(cell));
  if (sharedMines !== second.mines - shown.length) return [];

  const knownMines = ascending(new Set([...first.known, ...second.known, ...shown]));
  const step = (finds: Step['finds'], cells: number[], clues: number[]): Step[] =>
    cells.length
      ? [{ reasoning: 'pair', clues, knownMines, finds, cells, shared, sharedMines }]
      : [];
  const safe = onlySecond.filter((cell) => sharedMines > 0 && !lemmas.has(cell));
  return [
    ...step('mines', onlyFirst, [second.cell, first.cell]),
    ...step('safe', safe, [first.cell, second.cell]),
  ];
}
