import { describe, expect, test } from 'vitest';
import { playMemoryGrid, playMinesweeper } from '../support/players.ts';
import { memoryGridTraces, minesweeperTraces } from '../support/traces.ts';

test('the traces are all there', () => {
  expect([memoryGridTraces.length, minesweeperTraces.length]).toEqual([40, 24]);
});

describe('Memory Grid plays as the original did', () => {
  test.for(memoryGridTraces)('$name', ({ name, steps }) => {
    const game = playMemoryGrid({ seed: parseInt(name) });
    for (const [index, step] of steps.entries()) {
      if (step.do === 'wait') game.wait(step.ms);
      else if (step.do === 'tap') game.tap(step.tile);
      else game.send(step.do);

      const { run, round, best } = game.context();
      const seen = {
        state: game.phase(),
        level: run.level,
        size: round.size,
        lit: round.pattern.length,
        found: round.found.length,
        score: run.score,
        best,
      };
      expect(seen, `step ${index}`).toEqual(step.then);
    }
  });
});

describe('Minesweeper plays as the original did', () => {
  test.for(minesweeperTraces)('$name', ({ layout, steps, final }) => {
    const game = playMinesweeper({ layout });
    for (const [index, step] of steps.entries()) {
      game[step.do](step.cell);

      const count = (state) => game.context().board.cells.filter((cell) => cell === state).length;
      const seen = { blank: count('blank'), flags: count('flag'), won: game.phase() === 'won' };
      expect(seen, `step ${index}`).toEqual(step.then);
    }
    expect(game.rows()).toEqual(final);
  });
});
