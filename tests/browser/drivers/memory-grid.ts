import { memoryGridSamples as samples } from '../../../machines/memory-grid/samples.ts';
import { rules } from '../../model/rules/memory-grid.ts';
import { expect } from '../support/test.ts';
import { COLOURS, channelsOf } from './looks.ts';

const BUTTONS = {
  pause: 'Pause',
  resume: /Resume|Keep going/,
  retry: 'Retry level',
  'restart.ask': 'Restart',
  quit: 'Menu',
};

const PROMPTS = {
  reveal: 'Remember the lit tiles',
  correct: 'Well done!',
  wrong: 'Not that one',
  paused: 'Paused',
};

function expectLook(kind, phase, colour) {
  const { red, green, blue } = channelsOf(colour);
  const plain = { lit: COLOURS.lit, found: COLOURS.correct, wrong: COLOURS.wrong }[kind];
  if (plain) expect(colour).toBe(plain);
  else if (kind === 'answer')
    expect(red > green && green > blue && red < 200, 'translucent gold').toBe(true);
  else if (phase === 'correct') expect(green, 'washed teal').toBeGreaterThan(red + 15);
  else if (phase === 'wrong') expect(red, 'washed red').toBeGreaterThan(blue + 15);
  else expect(colour).toBe(COLOURS.tile);
}

export const memoryGrid = {
  samples,
  rules,
  allows: (name, _snapshot, scenario) => scenario !== 'restored' || name === 'resume',

  async open(kiosk, { scenario, expected, wait }) {
    const { page } = kiosk;
    const query = 'inspect=console&game=memory-grid&seed=7';
    await kiosk.open(query);
    if (scenario === 'restored') {
      await kiosk.winRound();
      await kiosk.expectSave({ run: { level: 2 } });
      await kiosk.reopen(query);
    }
    return {
      act(name, { tile }) {
        if (name === 'restart') return page.keyboard.press('r');
        return tile === undefined ? kiosk.press(BUTTONS[name]) : kiosk.tapCells(tile);
      },

      async see() {
        const { phase, asking, level, score, best, lit, found, missed } = expected.view();
        if (phase === 'closed') return expect(kiosk.screen).toHaveAttribute('data-screen', 'menu');
        await kiosk.expectState(phase);
        // Until the particles are gone.
        await wait(400);

        const kinds = await kiosk.kinds();
        const count = (kind) => kinds.filter((each) => each === kind).length;
        expect(['lit', 'found', 'wrong', 'answer'].map(count)).toEqual(
          phase === 'paused'
            ? [0, 0, 0, 0]
            : [phase === 'reveal' ? lit : 0, found, Number(missed), missed ? lit - found : 0],
        );
        const drawn = await kiosk.mainColours();
        kinds.forEach((kind, tile) => expectLook(kind, phase, drawn[tile][0]));

        await expect(page.locator('[data-stat]')).toHaveText([level, score, best].map(String));
        await expect(page.getByRole('status')).toContainText(
          { ...PROMPTS, input: `${lit - found} tile`, gameover: `Score ${score} · Best ${best}` }[
            phase
          ],
        );
        const dialogs = phase === 'paused' ? [asking ? 'Start over?' : 'Paused'] : [];
        await expect(page.getByRole('dialog')).toContainText(dialogs);
        await expect(page.locator('[data-countdown]')).toHaveCount(Number(phase === 'reveal'));
        await expect(kiosk.button('Retry level')).toHaveCount(Number(phase === 'gameover'));
      },
    };
  },
};
