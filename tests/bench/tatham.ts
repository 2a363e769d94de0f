/** Times the generator of Simon Tatham's Mines, as Debian packages it. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { BoardSize } from '../../machines/games/minesweeper/sizes.ts';
import { findOnPath, installWithApt } from '../../scripts/chromium.js';

// Root's PATH leaves out /usr/games.
const DEBIAN_PATH = '/usr/games/sgt-mines';

function locate(): string | undefined {
  return findOnPath(['sgt-mines']) ?? [DEBIAN_PATH].find((path) => existsSync(path));
}

/** The program's path. It is installed if it is missing and can be. */
export function findTatham(): string | undefined {
  if (!locate()) installWithApt('sgt-mines', 'sgt-puzzles');
  return locate();
}

/** The mean processor time that it reports for a board. It picks each first tap at random. */
export function tathamMilliseconds(program: string, size: BoardSize, boards: number): number {
  const game = `${size.width}x${size.height}n${size.mines}#x`;
  const output = execFileSync(program, ['--time-generation', '--generate', `${boards}`, game], {
    encoding: 'utf8',
  });
  const seconds = [...output.matchAll(/: (\d+\.\d+)$/gm)].map((match) => Number(match[1]));
  if (seconds.length !== boards) {
    throw new Error(`${program} timed ${seconds.length} boards of ${game}, not ${boards}.`);
  }
  return (1000 * seconds.reduce((sum, each) => sum + each)) / boards;
}
