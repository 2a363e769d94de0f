import { hintSamples as samples } from '../../../machines/games/minesweeper/hint/samples.ts';
import { rules } from '../../model/rules/hint.ts';
import { holdSolver } from '../support/solver.ts';
import { expect } from '../support/test.ts';

const PROMPTS = {
  hidden: 'Tap to dig',
  thinking: 'Thinking…',
  pointing: 'Look here',
  concluding: /touches only 2 covered cells|already touches a mine/,
  guessing: 'The lowest risk is 50%',
  stumped: 'No hint this time',
};

function marksFor({ phase, step, best }, cells) {
  if (best) return { 50: best.cells };
  if (!step) return {};
  const found = step.cells.filter((cell) => cells[cell] !== 'blank');
  return {
    clue: step.clues,
    ...(step.knownMines.length > 0 && { known: step.knownMines }),
    ...(phase === 'concluding' && { [step.finds === 'safe' ? 'safe' : 'mine']: found }),
  };
}

export const hint = {
  samples,
  rules,
  // On the small board, that flag would win the game.
  allows: (name, _, scenario) => scenario !== 'guess' || name !== 'move elsewhere',

  async open(kiosk, { scenario, expected }) {
    const { layout, start } = samples.scenarios[scenario];
    const solver = await holdSolver(kiosk);
    await kiosk.open(`inspect=console&game=minesweeper&board=${layout.join('-')}`);
    await kiosk.tapCells(start);
    const flag = (cell) => kiosk.cell(cell).click({ button: 'right', force: true });

    return {
      async act(name) {
        if (name === 'ask') return kiosk.press('Hint');
        if (name === 'move elsewhere') return flag(0);
        if (name === 'flag a known mine') return flag(expected.view().step.knownMines[0]);
        if (name.startsWith('the search')) return solver.end(name);
        if (name === 'dismiss') {
          await kiosk.press('Pause');
          return kiosk.press('Resume');
        }
        const { finds, cells } = expected.view().step;
        for (const cell of name === 'begin the step' ? cells.slice(0, 1) : cells) {
          await (finds === 'safe' ? kiosk.tapCells(cell) : flag(cell));
        }
      },

      async see() {
        await expect(kiosk.page.getByRole('status')).toContainText(PROMPTS[expected.view().phase]);
        expect(await kiosk.marks()).toEqual(marksFor(expected.view(), await kiosk.kinds()));
      },
    };
  },
};
