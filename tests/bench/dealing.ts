import { dealNoGuess } from '../../machines/games/minesweeper/dealing/no-guess.ts';
import { SearchBudgetError } from '../../machines/games/minesweeper/errors.ts';
import { maxMines, PRESETS, type BoardSize } from '../../machines/games/minesweeper/sizes.ts';
import { threeBV } from '../../machines/games/minesweeper/solver/three-bv.ts';
import { requestsFor } from '../dealing/requests.ts';
import { cpuMilliseconds, type Figure } from './figure.ts';
import { findTatham, tathamMilliseconds } from './tatham.ts';

const RACES = [
  { size: PRESETS.beginner, boards: 10_000, ratio: 0.25 },
  { size: PRESETS.intermediate, boards: 3000, ratio: 0.25 },
  { size: PRESETS.expert, boards: 2000, ratio: 0.25 },
  { size: PRESETS.wide, boards: 1000, ratio: 0.25 },
  { size: { ...PRESETS.expert, mines: 130 }, boards: 500, ratio: 1 },
  { size: { ...PRESETS.expert, mines: 170 }, boards: 100, ratio: 1 },
];

const EXTREMES = [
  { width: 5, height: 5 },
  { width: 5, height: 50 },
  { width: 50, height: 5 },
  { width: 50, height: 50 },
];
const EXTREME_BOARDS = 100;
const SLOWEST_MS = 2000;
const BIAS_BOARDS = 10_000;

function nameOf({ width, height, mines }: BoardSize): string {
  return `${width}×${height}, ${mines} mines`;
}

function race(program: string, { size, boards, ratio }: (typeof RACES)[number]): Figure {
  const theirs = tathamMilliseconds(program, size, boards);
  const requests = requestsFor(size, boards);
  const before = cpuMilliseconds();
  for (const request of requests) dealNoGuess(request);
  const ours = (cpuMilliseconds() - before) / boards;
  return {
    name: `${nameOf(size)}: mean`,
    value: `${(ours / theirs).toFixed(2)}× (${ours.toFixed(3)} ms, Tatham ${theirs.toFixed(3)} ms)`,
    target: `≤ ${ratio}×`,
    met: ours <= theirs * ratio,
  };
}

function slowest(size: BoardSize): Figure {
  let failures = 0;
  const times = requestsFor(size, EXTREME_BOARDS).map((request) => {
    const before = cpuMilliseconds();
    try {
      dealNoGuess(request);
    } catch (error) {
      if (!(error instanceof SearchBudgetError)) throw error;
      failures++;
    }
    return cpuMilliseconds() - before;
  });
  const worst = Math.max(...times);
  return {
    name: `${nameOf(size)}: slowest of ${EXTREME_BOARDS}`,
    value: `${worst.toFixed(0)} ms, ${failures} given up`,
    target: `≤ ${SLOWEST_MS} ms, none given up`,
    met: worst <= SLOWEST_MS && failures === 0,
  };
}

function bias(): Figure {
  const requests = requestsFor(PRESETS.expert, BIAS_BOARDS);
  const total = requests.reduce((sum, request) => sum + threeBV(dealNoGuess(request).layout), 0);
  const mean = total / BIAS_BOARDS;
  return {
    name: `Expert: mean 3BV of ${BIAS_BOARDS}`,
    value: mean.toFixed(1),
    target: '171 to 173',
    met: mean >= 171 && mean <= 173,
  };
}

const NO_TATHAM: Figure = {
  name: 'Speed beside Tatham’s Mines',
  value: 'not measured: run "apt install sgt-puzzles"',
  target: 'sgt-mines is installed',
  met: false,
};

export function benchDealing(): Figure[] {
  const program = findTatham();
  return [
    ...(program ? RACES.map((each) => race(program, each)) : [NO_TATHAM]),
    bias(),
    ...EXTREMES.map((grid) => slowest({ ...grid, mines: maxMines(grid) })),
  ];
}
