import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ImpossibleBoardError } from '../../machines/games/minesweeper/errors.ts';
import { advise } from '../../machines/games/minesweeper/solver/advise.ts';
import { analyse } from '../../machines/games/minesweeper/solver/analyse.ts';
import { explain } from '../../machines/games/minesweeper/solver/explain.ts';
import { REASONINGS } from '../../machines/games/minesweeper/solver/proof.ts';
import type {
  BestOdds,
  Proof,
  Reasoning,
  Step,
} from '../../machines/games/minesweeper/solver/proof.ts';
import { judgeLoss } from '../../machines/games/minesweeper/solver/verdict.ts';
import { createRandom, sample } from '../../machines/random.ts';
import { around, cellsMarked, layoutWith } from '../support/minesweeper.ts';
import { bruteForce, cluesIn, type Conclusions } from './brute-force.ts';
import { play } from './play.ts';

fc.configureGlobal({ seed: 2026, numRuns: 600 });

interface Case {
  view: string[];
  mineCount: number;
  /** The covered cells that really are mines. */
  hidden: number[];
  truth: Conclusions;
}

const MOST_COVERED = 12;

function smallGame(width: number, height: number, seed: number): Case {
  const random = createRandom(seed);
  const cells = [...Array(width * height).keys()];
  const mines = sample(cells, random(1, Math.ceil(cells.length * 0.4)), random);
  const game = play(layoutWith(width, height, mines));
  const covered = (): number[] => cellsMarked(game.view(), '#');
  const toLeave = Math.min(random(8, MOST_COVERED), cells.length - 1);
  for (const cell of sample(cells, cells.length, random)) {
    if (covered().length > toLeave && (!game.isMine(cell) || !random(0, 7))) game.open(cell);
  }
  // Covering some cells again leaves zeros with covered neighbours, as flags do.
  const [recovered] = random(0, 3) ? [] : sample(cells, 1, random);
  const view = game
    .view()
    .map((row, y) => row.replace(/./g, (mark, x) => (y * width + x === recovered ? '#' : mark)));
  const mineCount = mines.length;
  const truth = bruteForce(view, { clues: cluesIn(view), mineCount });
  return { view, mineCount, hidden: cellsMarked(view, '#').filter(game.isMine), truth };
}

const cases = fc
  .tuple(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 1, max: 4 }), fc.noBias(fc.nat()))
  .map((figures) => smallGame(...figures))
  .filter(({ view }) => cellsMarked(view, '#').length <= MOST_COVERED + 1);

const without = (items: number[], item: number): number[] => items.filter((each) => each !== item);

function expectSoundStep({ view, mineCount }: Case, step: Step, cell?: number): void {
  const { reasoning, clues, knownMines, finds, cells } = step;
  const evidence = { clues, knownMines, mineCount: reasoning === 'count' ? mineCount : undefined };
  expect(cells).not.toEqual([]);
  expect(bruteForce(view, evidence)[finds]).toEqual(expect.arrayContaining(cells));
  expect(cells.filter((each) => knownMines.includes(each))).toEqual([]);

  if (reasoning === 'single') expect(clues).toHaveLength(1);
  else if (reasoning === 'pair') expectTruePair(view, step);
  else {
    if (reasoning === 'group') expect(clues.length).toBeGreaterThan(2);
    for (const clue of clues) {
      const fewer = bruteForce(view, { ...evidence, clues: without(clues, clue) });
      expect(fewer[finds]).not.toContain(cell);
    }
  }
}

/** Checks the sentence that a pair stands for. */
function expectTruePair(view: string[], step: Step): void {
  const marks = view.join('');
  expect(step.clues).toHaveLength(2);
  const [first, second] = step.clues.map((clue) => {
    const touching = around(view[0].length, view.length, clue);
    const known = touching.filter((cell) => step.knownMines.includes(cell));
    const cells = touching.filter((cell) => marks[cell] === '#' && !known.includes(cell));
    return { cells, lacks: Number(marks[clue]) - known.length };
  });
  const shared = first.cells.filter((cell) => second.cells.includes(cell));
  expect(step.shared).toEqual(shared);
  expect(step.cells).toEqual(second.cells.filter((cell) => !shared.includes(cell)));
  if (step.finds === 'safe') {
    expect(step.sharedMines).toBe(first.lacks - (first.cells.length - shared.length));
    expect(step.sharedMines).toBe(second.lacks);
  } else {
    expect(step.sharedMines).toBe(first.lacks);
    expect(step.sharedMines).toBe(second.lacks - step.cells.length);
  }
}

function expectProof(game: Case, proof: Proof, finds: Step['finds'], given: number[] = []): void {
  const { cell, steps } = proof;
  const leansOnEarlierSteps = (chain: Step[]): boolean => {
    const known = [...cellsMarked(game.view, '*'), ...given];
    return chain.every(({ knownMines, cells }) => {
      const holds = knownMines.every((mine) => known.includes(mine));
      known.push(...cells);
      return holds;
    });
  };
  expect(leansOnEarlierSteps(steps)).toBe(true);
  expect(steps.at(-1)).toMatchObject({ finds, cells: expect.arrayContaining([cell]) });
  for (const step of steps) expectSoundStep(game, step, cell);
  for (const step of steps.slice(0, -1)) {
    expect(step.finds).toBe('mines');
    expect(leansOnEarlierSteps(steps.filter((other) => other !== step))).toBe(false);
  }
}

function expectBestOdds({ view, truth }: Case, best: BestOdds): void {
  const covered = cellsMarked(view, '#');
  const least = Math.min(1, ...covered.map((cell) => truth.chances[cell]));
  expect(best.chance).toBeCloseTo(least, 10);
  expect(best.cells).toEqual(covered.filter((cell) => truth.chances[cell] === least));
}

/** The easiest reasoning that finds a safe cell, given all the mines that it can find. */
function easiestReasoning({ view }: Case): Reasoning {
  const clues = cluesIn(view);
  const pairs = clues.flatMap((a) => clues.filter((b) => a < b).map((b) => [a, b]));
  const singles = clues.map((clue) => [clue]);
  const readings = { single: singles, pair: [...singles, ...pairs], group: [clues] };
  for (const [reasoning, sets] of Object.entries(readings)) {
    const known = new Set<number>();
    for (let before = -1; before < known.size;) {
      before = known.size;
      for (const set of sets) {
        const { safe, mines } = bruteForce(view, { clues: set, knownMines: [...known] });
        if (safe.length) return reasoning as Reasoning;
        for (const mine of mines) known.add(mine);
      }
    }
  }
  return 'count';
}

test('analyse agrees with brute force, whatever mine count it is told', () => {
  fc.assert(
    fc.property(cases, fc.constantFrom(0, 0, 0, -2, -1, 1, 2), ({ view, ...game }, error) => {
      const mineCount = game.mineCount + error;
      const truth = bruteForce(view, { clues: cluesIn(view), mineCount });
      if (!truth.arrangements) {
        expect(() => analyse(view, mineCount)).toThrow(ImpossibleBoardError);
        expect(() => explain(view, mineCount)).toThrow(ImpossibleBoardError);
        return;
      }
      const chances = truth.chances.map((each) => (each % 1 ? expect.closeTo(each, 10) : each));
      expect(analyse(view, mineCount)).toEqual({ safe: truth.safe, mines: truth.mines, chances });
    }),
  );
});

test('explain gives the easiest proof, whose clues suffice, whenever there is one', () => {
  const met = new Set<Reasoning>();
  fc.assert(
    fc.property(cases, (game) => {
      const explanation = explain(game.view, game.mineCount);
      expect(explanation !== undefined).toBe(game.truth.safe.length > 0);
      if (!explanation) return;
      const { safe, clues, usesMineCount, reasoning, steps } = explanation;
      const mineCount = usesMineCount ? game.mineCount : undefined;
      expect(bruteForce(game.view, { clues, mineCount }).safe).toContain(safe);
      expect(reasoning).toBe(easiestReasoning(game));
      expect(usesMineCount).toBe(reasoning === 'count');
      expectProof(game, { cell: safe, steps }, 'safe');
      met.add(reasoning);
    }),
  );
  expect(met).toEqual(new Set(REASONINGS));
});

test('advice puts a wrong flag first, trusts no flag, and skips the mines already flagged', () => {
  const met = new Set<string>();
  fc.assert(
    fc.property(cases, fc.nat(), (game, seed) => {
      const { view, mineCount, truth } = game;
      const random = createRandom(seed);
      const flags = cellsMarked(view, '#').filter(
        (cell) => random(0, 9) < (game.hidden.includes(cell) ? 6 : 1),
      );
      const advice = advise(view, mineCount, flags, random(0, view.join('').length - 1));
      const wrong = flags.filter((cell) => truth.safe.includes(cell));
      const right = flags.filter((cell) => truth.mines.includes(cell));
      expect(advice.kind).toBe(wrong.length ? 'wrongFlag' : truth.safe.length ? 'safe' : 'guess');
      met.add(advice.kind);
      if (advice.kind === 'guess') return expectBestOdds(game, advice.best);

      expect(wrong.length ? wrong : truth.safe).toContain(advice.proof.cell);
      expectProof(game, advice.proof, 'safe', right);
      for (const { cells } of advice.proof.steps) {
        expect(cells.every((cell) => right.includes(cell))).toBe(false);
      }
    }),
  );
  expect(met.size).toBe(3);
});

test('a verdict says whether the mine was provable, avoidable or a forced guess', () => {
  const met = new Set<string>();
  const withMine = cases.filter(({ hidden }) => hidden.length > 0);
  fc.assert(
    fc.property(withMine, fc.nat(), (game, pick) => {
      const { view, mineCount, hidden, truth } = game;
      const cell = hidden[pick % hidden.length];
      const verdict = judgeLoss(view, mineCount, cell);
      const otherwise = truth.safe.length ? 'avoidable' : 'forced';
      expect(verdict.kind).toBe(truth.mines.includes(cell) ? 'provable' : otherwise);
      met.add(verdict.kind);
      if (verdict.kind === 'provable') {
        expect(verdict.proof.cell).toBe(cell);
        return expectProof(game, verdict.proof, 'mines');
      }
      expect(verdict.chance).toBeCloseTo(truth.chances[cell], 10);
      if (verdict.kind === 'avoidable') expectProof(game, verdict.proof, 'safe');
      else expectBestOdds(game, verdict.best);
    }),
  );
  expect(met.size).toBe(3);
});
