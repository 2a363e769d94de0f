import { minesweeperSamples as samples } from '../../../machines/minesweeper/samples.ts';
import { rules } from '../../model/rules/minesweeper.ts';
import { expect } from '../support/test.ts';
import { expectMinefield } from './looks.ts';

const ADDRESSES = {
  dealt: 'seed=7&width=5&height=5&mines=3',
  fixed: `board=${samples.scenarios.fixed.options.layout.join('-')}`,
};

const BUTTONS = {
  'select Flag': 'Flag',
  'select Dig': 'Dig',
  'choose Beginner': /Beginner/,
  'size.browse': 'Board size',
  'size.customise': 'Custom',
  'size.cancel': 'Cancel',
  pause: 'Pause',
  resume: 'Resume',
  keepPlaying: 'Keep playing',
  restart: /Play again|New game/,
  quit: 'Menu',
};

const PROMPTS = {
  ready: /Tap any cell|Tap to flag/,
  playing: /Tap to (dig|flag)/,
  exploding: 'Boom!',
  lost: 'Boom!',
  won: /You win!|Cleared!/,
};

const DIALOGS = { paused: 'Paused', preset: 'Choose a board', custom: 'Custom board' };

export const minesweeper = {
  samples,
  rules,
  allows(name, snapshot, scenario) {
    if (scenario === 'restored') return name === 'resume';
    return !snapshot.matches('dealing') || name === 'the deal succeeds';
  },
  beyondVisitors: {
    'minesweeper.dealing: dealer error → minesweeper.ready.dealFailed':
      'a classic deal cannot fail',
    'minesweeper.dealing: pause → minesweeper.ready':
      'a classic deal ends before any input can arrive',
  },

  async open(kiosk, { scenario, expected, wait }) {
    const query = `inspect=console&game=minesweeper&${ADDRESSES[scenario] ?? ADDRESSES.fixed}`;
    await kiosk.open(query);
    if (scenario === 'restored') {
      await kiosk.tapCells(1);
      await kiosk.wait(4000);
      await kiosk.press('Pause');
      await kiosk.expectSave({ elapsedMs: 4000 });
      await kiosk.reopen(query);
    }
    return {
      async act(name, { type, cell }) {
        if (BUTTONS[name]) return kiosk.press(BUTTONS[name]);
        if (cell === undefined) return;
        const needs = { 'cell.open': 'dig', 'cell.flag': 'flag' }[type];
        if (!needs || needs === expected.view().tool) return kiosk.tapCells(cell);
        const finger = await kiosk.fingers.press(kiosk.cell(cell));
        await wait(450);
        await kiosk.fingers.lift(finger);
      },

      async see() {
        const { phase, notice, cells, mines, tool } = expected.view();
        if (phase === 'dealing') return;
        if (phase === 'closed') return expect(kiosk.screen).toHaveAttribute('data-screen', 'menu');
        await kiosk.expectState(phase);
        // Until the ripple, the blast or the fireworks are over.
        await wait(phase === 'won' ? 2100 : 900);

        const dialog = DIALOGS[notice ?? phase];
        const isLost = phase === 'exploding' || phase === 'lost';
        const shown = [...cells].map((mark, cell) => {
          const isMine = expected.minesAt().includes(cell);
          if (dialog) return '#';
          if (isLost && mark === '#' && isMine) return '*';
          return isLost && mark === 'F' && !isMine ? 'x' : mark;
        });
        await expectMinefield(kiosk, shown.join(''));
        await expect(kiosk.stat('mines')).toHaveText(
          String(mines - cells.replace(/[^FX]/g, '').length),
        );
        await expect(kiosk.stat('time')).toHaveText(String(Math.floor(expected.view().ms / 1000)));
        await expect(kiosk.page.getByRole('dialog')).toContainText(dialog ? [dialog] : []);
        if (!dialog) await expect(kiosk.page.getByRole('status')).toContainText(PROMPTS[phase]);
        await expect(kiosk.button('Keep playing')).toHaveCount(Number(phase === 'lost'));
        if (phase === 'playing') {
          await expect(kiosk.button('Flag')).toHaveAttribute(
            'aria-pressed',
            String(tool === 'flag'),
          );
        }
      },
    };
  },
};
