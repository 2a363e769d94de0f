import { cellSamples as samples } from '../../../machines/games/minesweeper/samples.ts';
import { rules } from '../../model/rules/cell.ts';
import { expect } from '../support/test.ts';
import { expectMinefield } from './looks.ts';

export const cell = {
  samples,
  rules,

  async open(kiosk, { events, expected, wait }) {
    const isMine = events.some(({ mine }) => mine);
    await kiosk.open(`inspect=console&game=minesweeper&board=${isMine ? '*.' : '.*'}.`);
    // The board runs on a table. This brings up the real actor that mirrors a cell.
    await kiosk.press('How it works');
    return {
      act: (name) => (name === 'flag' ? kiosk.hold(kiosk.cell(0)) : kiosk.tapCells(0)),
      async see() {
        const { state } = expected.view();
        await expect(kiosk.page.locator(`[data-state-id="cell.${state}"]`)).toHaveAttribute(
          'data-active',
        );
        await wait(900);
        await expectMinefield(kiosk, `${{ new: '#', flag: 'F', blank: '1', boom: 'X' }[state]}##`);
      },
    };
  },
};
