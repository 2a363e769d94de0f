import { expect, test } from 'vitest';
import { analyse } from '../../machines/games/minesweeper/solver/analyse.ts';
import { explain } from '../../machines/games/minesweeper/solver/explain.ts';
import { REASONINGS } from '../../machines/games/minesweeper/solver/proof.ts';
import { threeBV } from '../../machines/games/minesweeper/solver/three-bv.ts';
import boards from '../fixtures/no-guess-boards.json';
import positions from '../fixtures/positions.json';
import { play } from './play.ts';

const NEEDS = ['one clue', 'two clues', 'several clues', 'mine count'];

test.each(positions)('position %# is analysed as a separate counter did', (position) => {
  const { safe, mines, chances } = analyse(position.view, position.mineCount);
  expect({ safe, mines }).toEqual({ safe: position.safe, mines: position.mines });
  for (const [cell, chance] of Object.entries(position.chances)) {
    expect(chances[Number(cell)]).toBeCloseTo(chance, 8);
  }

  const explanation = explain(position.view, position.mineCount);
  if (safe.length) expect(safe).toContain(explanation?.safe);
  else expect(explanation).toBeUndefined();
});

test.each(boards)('no-guess board %# is cleared by $needs', ({ rows, start, needs }) => {
  const game = play(rows);
  game.open(start[0] * rows[0].length + start[1]);
  let hardest = 0;
  while (!game.isCleared()) {
    const explanation = explain(game.view(), game.mineCount);
    if (!explanation) expect.fail(`Stuck at\n${game.view().join('\n')}`);
    hardest = Math.max(hardest, REASONINGS.indexOf(explanation.reasoning));
    for (const cell of explanation.steps.at(-1)!.cells) {
      expect(game.isMine(cell)).toBe(false);
      game.open(cell);
    }
  }
  expect(NEEDS[hardest]).toBe(needs);
});

test('3BV agrees with every no-guess board', () => {
  expect(boards.map(({ rows }) => threeBV(rows))).toEqual(boards.map((board) => board.threeBV));
});
