import { replaySamples as samples } from '../../../machines/games/minesweeper/replay/samples.ts';
import { rules } from '../../model/rules/replay.ts';
import { holdSolver } from '../support/solver.ts';
import { expect } from '../support/test.ts';

const BUTTONS = {
  'to the start': 'To the start',
  back: 'Previous move',
  forward: 'Next move',
  'to the end': 'To the end',
  play: 'Play',
  stop: 'Pause',
  'odds.toggle': 'Odds',
};

const BOARDS = {
  lost: ['######', '##1100', '#F1100', 'XF1100'],
  dealt: ['#'.repeat(25), '#100011'.padEnd(25, '0')],
};

export const replay = {
  samples,
  rules,

  async open(kiosk, { scenario, expected }) {
    const solver = await holdSolver(kiosk);
    if (scenario === 'dealt') {
      // The first dig of this seed clears the board.
      await kiosk.open(
        'inspect=console&game=minesweeper&mode=classic&width=5&height=5&mines=1&seed=10',
      );
      await kiosk.tapCells(12);
      await kiosk.expectState('won');
    } else {
      await kiosk.open(`inspect=console&game=minesweeper&board=*.-..-..`);
      await kiosk.tapCells(4);
      await kiosk.hold(kiosk.cell(1));
      await kiosk.tapCells(0);
      await kiosk.wait(1200);
    }
    await kiosk.press('Replay');

    return {
      act: (name) => (BUTTONS[name] ? kiosk.press(BUTTONS[name]) : solver.end(name)),

      async see() {
        const { isRunning, played, odds } = expected.view();
        const status = kiosk.page.getByRole('status');
        await expect(status).toContainText(`Move ${played} of ${BOARDS[scenario].length - 1}`);
        expect((await kiosk.rows()).join('')).toBe(BOARDS[scenario][played]);
        await expect(kiosk.button(isRunning ? 'Pause' : 'Play')).toBeVisible();
        await expect(kiosk.button('Odds')).toHaveAttribute('aria-pressed', String(odds !== 'off'));
        if (odds === 'unknown') await expect(status).toContainText('could not be worked out');
        if (odds === 'riskless') {
          await expect(status).toContainText('always safe');
          expect(await kiosk.marks()).toEqual({});
        }
        if (odds === 'shown' && played === 0) {
          expect(await kiosk.marks()).toEqual({ 17: [0, 1, 2, 3, 4, 5] });
        }
      },
    };
  },
};
