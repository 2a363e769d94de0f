/** Times a hint at every position of expert games that are played by hints alone. */
import { advise } from '../../machines/games/minesweeper/solver/advise.ts';
import { explain } from '../../machines/games/minesweeper/solver/explain.ts';
import { startClassic, type Play } from '../solver/play.ts';
import { analyse } from '../../machines/games/minesweeper/solver/analyse.ts';

interface Figure {
  name: string;
  value: string;
  target: string;
  met: boolean;
}

type Times = Record<'advise' | 'advise with flags' | 'explain', number[]>;

const GAMES = 20;
const TARGET_MS = 20;

const startExpert = (seed: number): Play => startClassic(30, 16, 99, seed);

function needsNoGuess(game: Play): boolean {
  while (!game.isCleared()) {
    const { safe } = analyse(game.view(), game.mineCount);
    if (!safe.length) return false;
    for (const cell of safe) game.open(cell);
  }
  return true;
}

function noGuessSeeds(): number[] {
  const seeds: number[] = [];
  for (let seed = GAMES; seeds.length < GAMES; seed++) {
    if (needsNoGuess(startExpert(seed))) seeds.push(seed);
  }
  return seeds;
}

function timed<Answer>(times: number[], work: () => Answer): Answer {
  const start = performance.now();
  const answer = work();
  times.push(performance.now() - start);
  return answer;
}

/** Opens one cell for each hint and flags what it shows. Play goes on after a wrong guess. */
function followHints(game: Play, times: Times): void {
  const { mineCount } = game;
  const flags = new Set<number>();
  let near: number | undefined;
  while (!game.isCleared()) {
    const view = game.view();
    timed(times.explain, () => explain(view, mineCount));
    timed(times.advise, () => advise(view, mineCount, [], near));
    const advice = timed(times['advise with flags'], () =>
      advise(view, mineCount, [...flags], near),
    );
    if (advice.kind === 'guess') near = advice.best.cells[0];
    else {
      near = advice.proof.cell;
      for (const { cells } of advice.proof.steps.slice(0, -1)) cells.forEach(flags.add, flags);
    }
    game.open(near);
  }
}

function figure(name: string, times: number[]): Figure {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1];
  const [p50, p99, max] = [0.5, 0.99, 1].map((share) => at(share).toFixed(1));
  return {
    name,
    value: `p50 ${p50} ms, p99 ${p99} ms, max ${max} ms (${times.length} positions)`,
    target: `p99 under ${TARGET_MS} ms`,
    met: at(0.99) < TARGET_MS,
  };
}

export async function benchHints(): Promise<Figure[]> {
  const kinds = { 'no-guess': noGuessSeeds(), classic: [...Array(GAMES).keys()] };
  return Object.entries(kinds).flatMap(([kind, seeds]) => {
    const times: Times = { advise: [], 'advise with flags': [], explain: [] };
    for (const seed of seeds) followHints(startExpert(seed), times);
    return Object.entries(times).map(([call, each]) => figure(`${call}, ${kind} expert`, each));
  });
}
