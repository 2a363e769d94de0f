/**
 * Works out each cell's chance of being a mine, from the graph that `sweep` built and `settle`
 * marked. Every arrangement of mines on the whole board is equally likely.
 *
 * Going backwards, it counts the ways to finish the board from each state, for each number of mines
 * laid so far. Those counts pass 10^700 on a large board, so they are kept as logarithms. Going
 * forwards, it shares the chance of being in a state among its moves, in proportion to the ways
 * that each leaves. That gives the mines to expect in each box, which its cells share equally.
 */
import type { Spend } from './budget.ts';
import type { Tally } from './position.ts';
import { interiorOf } from './settle.ts';
import type { State, Sweep } from './sweep.ts';

/** For one state. Index `n` is for getting there with `state.fewest + n` mines laid. */
interface Weights {
  logWays: number[];
  chances: number[];
}

const STEPS_PER_SUM = 2;

function logSum(a: number, b: number): number {
  const high = Math.max(a, b);
  const low = Math.min(a, b);
  return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
}

/** The chance of a mine in each cell that `sweep` did not decide outright. */
export function weigh(swept: Sweep, total: Tally, spend: Spend): Map<number, number> {
  const { first, last } = swept;
  const interior = interiorOf(swept, total);
  const layers = swept.layers.map(({ cells, moves }) => ({
    cells,
    moves: moves.filter(({ to }) => to.viable),
  }));

  const logFactorials = [0];
  for (let n = 1, sum = 0; n <= total.cells.length; n++) logFactorials.push((sum += Math.log(n)));
  const logChoose = (cells: number, mines: number): number =>
    (logFactorials[cells] ?? 0) -
    (logFactorials[mines] ?? Infinity) -
    (logFactorials[cells - mines] ?? Infinity);

  const weights = new Map<State, Weights>();
  const weightsOf = (state: State): Weights => {
    const length = state.most - state.fewest + 1;
    const each = weights.get(state) ?? {
      logWays: Array<number>(length).fill(-Infinity),
      chances: Array<number>(length).fill(0),
    };
    weights.set(state, each);
    return each;
  };

  const end = weightsOf(last);
  const leftOver = (index: number): number => total.mines - last.fewest - index;
  end.logWays = end.logWays.map((_, index) => logChoose(interior.length, leftOver(index)));
  for (const { cells, moves } of layers.toReversed()) {
    for (const { from, to, mines } of moves) {
      const { logWays } = weightsOf(from);
      const onward = weightsOf(to).logWays;
      const shift = from.fewest + mines - to.fewest;
      const inBox = logChoose(cells.length, mines);
      spend(logWays.length * STEPS_PER_SUM);
      logWays.forEach((ways, index) => {
        logWays[index] = logSum(ways, inBox + (onward[index + shift] ?? -Infinity));
      });
    }
  }

  const chances = new Map<number, number>();
  const share = (cells: number[], expectedMines: number): void => {
    for (const cell of cells) chances.set(cell, expectedMines / cells.length);
  };
  weightsOf(first).chances = [1];
  for (const { cells, moves } of layers) {
    let expectedMines = 0;
    for (const { from, to, mines } of moves) {
      const here = weightsOf(from);
      const there = weightsOf(to);
      const shift = from.fewest + mines - to.fewest;
      const inBox = logChoose(cells.length, mines);
      here.chances.forEach((chance, index) => {
        if (!chance) return;
        const logWays = inBox + (there.logWays[index + shift] ?? -Infinity);
        const taken = chance * Math.exp(logWays - (here.logWays[index] ?? 0));
        there.chances[index + shift] = (there.chances[index + shift] ?? 0) + taken;
        expectedMines += taken * mines;
      });
    }
    share(cells, expectedMines);
  }
  share(
    interior,
    end.chances.reduce((sum, chance, index) => sum + chance * leftOver(index), 0),
  );
  return chances;
}
