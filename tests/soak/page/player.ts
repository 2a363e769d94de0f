/** One move of a visitor who is trying. They peek at the charts, or nobody would ever win. */
import { MINE, type Board } from '../../../machines/games/minesweeper/board.ts';
import { cellsLeft } from '../../../machines/games/minesweeper/hint/steps.ts';
import { LESSON_START, stepOn } from '../../../machines/games/minesweeper/lesson/script.ts';
import type { Random } from '../../../machines/random.ts';
import { Finger, centreOf, isInReach, pressKey } from './hands.ts';
import { chart, stuck, wait } from './kiosk.ts';
import { pick } from './mischief.ts';

export interface Player {
  random: Random;
  /** One move in so many is a mistake. */
  care: number;
}

function tap(element: Element): void {
  new Finger(centreOf(element)).lift();
}

function tapCell(cell: number): void {
  tap(document.querySelectorAll('[data-game] [role="gridcell"]')[cell]);
}

/** In a dialog, mostly one of its own. Failing that it finds a way on, or the screen is stuck. */
function pressAnyButton(random: Random): void {
  const within = (random(0, 4) && document.querySelector('[role="dialog"]')) || document;
  const buttons = [...within.querySelectorAll('button:not([aria-disabled="true"])')];
  while (buttons.length > 0) {
    const [button] = buttons.splice(random(0, buttons.length - 1), 1);
    if (isInReach(button)) return tap(button);
  }
  if (within === document) stuck('no button is in reach');
}

function playMemoryGrid({ random, care }: Player): unknown {
  const game = chart('memory-grid')!;
  if (!game.matches({ running: 'input' })) return wait(2500);
  const { size, pattern, found } = game.context.round;
  const left = pattern.filter((tile: number) => !found.includes(tile));
  // Without misses an adaptive run grows too long to finish.
  const isMistake = random(1, game.context.mode === 'adaptive' ? 4 : care) === 1;
  return tapCell(isMistake ? random(0, size * size - 1) : pick(left, random));
}

/** Flags win a board in fewer moves than digging does, so a careful player ends on them. */
async function playMinesweeper({ random, care }: Player): Promise<void> {
  const { board, tool } = chart('minesweeper')!.context as { board: Board; tool: string };
  if (random(1, care + 10) === 1 || (chart('hint')?.matches('proving') && random(0, 1))) {
    return pressKey('h');
  }
  const isMistake = random(1, care) === 1;
  const flags = random(0, 2) > 0 && !isMistake;
  const wanted = board.cells.flatMap((state, cell) =>
    state === 'new' && (board.contents[cell] === MINE) === (flags || isMistake) ? cell : [],
  );
  if (wanted.length === 0) return pressAnyButton(random);
  const cells = document.querySelectorAll('[data-game] [role="gridcell"]');
  const finger = new Finger(centreOf(cells[pick(wanted, random)]));
  if (flags !== (tool === 'flag')) await wait(1000);
  finger.lift();
}

async function playLesson({ random }: Player): Promise<void> {
  const { board, tool } = chart('lesson')!.context as { board: Board; tool: string };
  const step = stepOn(board)!;
  const cells = document.querySelectorAll('[data-game] [role="gridcell"]');
  const finger = new Finger(centreOf(cells[pick(cellsLeft(step, board.cells), random)]));
  if ((step.finds === 'mines') !== (tool === 'flag')) await wait(1000);
  finger.lift();
}

export function playOneMove(player: Player): unknown {
  const { random, care } = player;
  const [kiosk, mines, lesson] = ['kiosk', 'minesweeper', 'lesson'].map(chart);
  if (kiosk!.matches('resting') || kiosk!.matches({ visit: { presence: 'warning' } })) {
    return new Finger({ x: 4, y: 4 }).lift();
  }
  if (document.querySelector('[aria-modal]') || random(1, 2 * care) === 1) {
    return pressAnyButton(random);
  }
  const placed = document.querySelector('[data-place] button');
  if (placed && random(0, 1) === 0) return tap(placed);
  if (chart('memory-grid')?.matches('running')) return playMemoryGrid(player);
  if (lesson?.matches('digging')) return tapCell(LESSON_START);
  if (lesson?.matches('practising')) return playLesson(player);
  if (mines?.matches('playing')) return playMinesweeper(player);
  if (mines?.matches('exploding')) return wait(1200);
  if (mines?.matches('ready') && random(0, 2) === 0) {
    return tapCell(random(0, mines.context.board.cells.length - 1));
  }
  return pressAnyButton(random);
}
