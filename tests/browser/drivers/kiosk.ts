import { kioskSamples as samples } from '../../../machines/kiosk/samples.ts';
import { rules } from '../../model/rules/kiosk.ts';
import { expect } from '../support/test.ts';
import { COLOURS } from './looks.ts';

const ADDRESSES = {
  'plain address': '',
  'game in the address': 'game=memory-grid&showCharts=false',
  'wrong address': 'game=chess',
};

export const kiosk = {
  samples,
  rules,
  allows(name, snapshot) {
    if (snapshot.matches('loading')) return name === 'storage answers';
    // A game ends because Menu was pressed, so on the page those two steps are one.
    return name !== 'the game fails' && !(name === 'menu' && snapshot.matches('game'));
  },
  beyondVisitors: {
    'kiosk.loading: loadBests error → kiosk.routing': 'storage is denied',
    'kiosk.loading: after storagePatience → kiosk.routing': 'storage stalls',
    'kiosk.game: game error → kiosk.menu': 'a game has a bug',
  },

  async open(visitor, { scenario, expected }) {
    const { page } = visitor;
    await visitor.open(`inspect=console&${ADDRESSES[scenario]}`);
    const acts = {
      'storage answers': () => {},
      'pick a game': () => visitor.press(/Memory Grid/),
      'switch to Chinese': () => visitor.press('中文'),
      'sound.toggle': () => visitor.press(/Turn sound/),
      'chart.toggle': () => visitor.press('How it works'),
      'page.hidden': () => visitor.setHidden(true),
      menu: () => visitor.press('Go to the menu'),
      'the game gives a cue': () => visitor.winRound(),
      'the game sets a best': () => visitor.winRound(),
      'the game has a result': () => visitor.loseRound(),
      'the game ends': () => visitor.press('Menu'),
    };
    return {
      act: (name) => acts[name](),

      async see() {
        const { screen, explained, language, muted } = expected.view();
        if (screen === 'loading') return;
        await expect(visitor.screen).toHaveAttribute('data-screen', screen);
        await expect(visitor.button(language === 'en' ? '中文' : 'English')).toBeVisible();
        await expect(visitor.button(/Turn sound on|打开声音/)).toHaveCount(Number(muted));
        await expect(page.locator('[data-state-id="memory-grid"]')).toHaveCount(Number(explained));
        await expect(page.getByRole('alert')).toContainText(screen === 'problem' ? ['chess'] : []);
        if (expected.says.splice(0).some(({ type }) => type === 'pause'))
          await visitor.expectState('paused');

        await visitor.frame();
        const pictures = { menu: [COLOURS.lit, COLOURS.cover], game: [COLOURS.tile], problem: [] }[
          screen
        ];
        const drawn = await visitor.mainColours(page.locator('canvas'));
        expect(drawn).toEqual(pictures.map((colour) => expect.arrayContaining([colour])));
      },
    };
  },
};
