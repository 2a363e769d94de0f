import { lessonSamples as samples } from '../../../machines/games/minesweeper/lesson/samples.ts';
import { rules } from '../../model/rules/lesson.ts';
import { holdSolver } from '../support/solver.ts';
import { expect } from '../support/test.ts';

const PROMPTS = {
  digging: 'Tap the marked cell',
  reading: 'This 1 has a mine in the cells around it.',
  showing: /Tap the ticks to dig|Tap to plant a flag/,
  asking: 'Your turn',
  correcting: 'Not that one',
  finished: 'Stuck? Press Hint.',
};

export const lesson = {
  samples,
  rules,

  async open(kiosk, { expected }) {
    const solver = await holdSolver(kiosk);
    await kiosk.open('inspect=console&game=minesweeper');
    await kiosk.press('Learn');

    return {
      act(name, { cell }) {
        if (name === 'next') return kiosk.press('Next');
        return cell === undefined ? solver.end(name) : kiosk.tapCells(cell);
      },

      async see() {
        const { phase, cells } = expected.view();
        expect((await kiosk.rows()).join('').replace(/\d/g, '.')).toBe(cells);
        if (phase === 'thinking') return;
        await expect(kiosk.page.getByRole('status')).toContainText(PROMPTS[phase]);
        const { safe, mine } = await kiosk.marks();
        const givesAnswer = phase === 'showing' || phase === 'correcting';
        expect(safe ?? mine).toEqual(givesAnswer ? expected.step().cells : undefined);
      },
    };
  },
};
