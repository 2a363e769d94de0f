import { kioskSamples as samples } from '../../../machines/kiosk/samples.ts';
import { WEEKDAYS } from '../../../machines/kiosk/settings.ts';
import { rules } from '../../model/rules/kiosk.ts';
import { NEEDS_A_VOICE } from '../support/listener.ts';
import { expect } from '../support/test.ts';
import { COLOURS } from './looks.ts';

/** Each scenario's address, and the only steps that are played from it. */
const SCENARIOS = {
  'plain address': [''],
  'game in the address': ['game=memory-grid&lang=zh', []],
  'menu skipped': ['', ['wake', 'logo.press', 'logo.release', 'after staffHold']],
  'wrong address': ['game=chess', ['menu']],
  'staff address': ['staff', ['staff leave']],
};

const NOT_BY_VISITORS = [
  'the page throws',
  'the game fails',
  'score.failed',
  'a match is played out',
  'an earlier result is stored',
  'the staff chart fails',
  'a viewer attaches',
  'the viewer leaves',
  'speech.started',
  'speak faster',
];
// The tests' clock starts at 01:00.
const openingHours = Object.fromEntries(WEEKDAYS.map((day) => [day, ['01:00-02:00']]));
const HOUR = 3_600_000;

const game = 'kiosk.visit.screen.game';

export const kiosk = {
  samples,
  rules,
  allows(name, snapshot, scenario) {
    if (snapshot.matches('loading')) return name === 'storage answers';
    if (name === 'a backup fills storage') return false;
    const [, only] = SCENARIOS[scenario];
    const from = scenario === 'menu skipped' ? 'resting' : 'visit';
    if (only) return only.includes(name) && snapshot.matches(from);
    if (snapshot.matches({ visit: { presence: 'leaving' } })) return name === 'the game ends';
    if (name === 'a result is stored') return snapshot.matches({ visit: { screen: 'menu' } });
    // A game ends because Menu was pressed, so on the page those two steps are one.
    if (name === 'menu') return snapshot.matches({ visit: { screen: 'scores' } });
    if (name === 'score.stored' || name === 'usage is counted') return snapshot.hasTag('game');
    if (name === 'relax the pace') return snapshot.hasTag('accessOpen');
    // With three languages on offer, a name is only in the picker. play.spec.ts has the toggle.
    if (name === 'switch to Chinese') return snapshot.hasTag('pickingLanguage');
    // On the attract screen, S wakes the kiosk first.
    if (name === 'speech.toggle') return snapshot.hasTag('visit');
    // A black screen has no button.
    if (name === 'reach.toggle') return !snapshot.hasTag('closed');
    if (name === 'update.ready') return snapshot.matches('resting');
    return !NOT_BY_VISITORS.includes(name) && !snapshot.matches('updating');
  },
  beyondVisitors: {
    'kiosk: fault': 'the page has a bug',
    [`${game}: finish`]: 'a match ends, as in match.slow.spec.ts',
    'kiosk.loading: readStorage error → kiosk.routing': 'storage is denied',
    'kiosk.loading: after storageTimeout → kiosk.routing': 'storage stalls',
    'kiosk.loading: storage.filled → kiosk.loading': 'storage was damaged',
    'kiosk.resting: storage.filled → kiosk.loading': 'storage was damaged',
    'kiosk.updating: after updateTimeout → kiosk.resting': 'the page fails to reload',
    'kiosk.visit: language.set': 'only two languages are on offer',
    'kiosk: viewer.attached': 'a viewer attaches',
    'kiosk: viewer.left': 'the viewer leaves',
    'kiosk.resting: speech.toggle [hasSound] → kiosk.visit': NEEDS_A_VOICE,
    'kiosk.visit: speech.rate': NEEDS_A_VOICE,
    'kiosk.visit.screen: speech.started': NEEDS_A_VOICE,
    'kiosk.visit.screen: speech.ended': NEEDS_A_VOICE,
    'kiosk.visit.presence.present.active: always [waitsForSpeech] → kiosk.visit.presence.present.listening':
      NEEDS_A_VOICE,
    'kiosk.visit.presence.present.listening: after speechTimeout → kiosk.visit.presence.present.active':
      NEEDS_A_VOICE,
    'kiosk.visit.presence.present.listening: always [isQuiet] → kiosk.visit.presence.present.active':
      NEEDS_A_VOICE,
    'kiosk.visit.presence.warning: speech.ended [mayWaitAgain] → kiosk.visit.presence.warning':
      NEEDS_A_VOICE,
    'kiosk: score.failed': 'storage is full',
    [`${game}: game error → kiosk.visit.screen.menu`]: 'a game’s chart has a bug',
    [`${game}: fault → kiosk.visit.screen.menu`]: 'a game’s view has a bug',
    'kiosk.visit.screen.staff: staff error → kiosk.loading': 'the staff chart has a bug',
    'kiosk.visit.presence.leaving: after quitTimeout → kiosk.loading': 'a game ignores quit',
  },

  async open(visitor, { scenario, expected, wait }) {
    const { page, fingers } = visitor;
    let [build, logoFinger, hasLoaded] = ['first', undefined, false];
    const languages = ['en', 'zh', 'es'];
    const oneGame = scenario === 'menu skipped' && { games: ['memory-grid'], skipMenu: true };
    await visitor.useSettings({ openingHours, languages, ...oneGame }, { staffPin: '0123' });
    await page.route('**/api/heartbeat', (route) => route.fulfill({ json: { health: { build } } }));
    await page.clock.setSystemTime(HOUR);
    const firstBeat = page.waitForResponse('**/api/heartbeat');
    await visitor.open(`inspect=console&${SCENARIOS[scenario][0]}`);
    await firstBeat;

    const setClock = async (time) => {
      await page.clock.setSystemTime(time);
      await page.clock.fastForward(20_000);
    };
    const acts = {
      'storage answers': () => (hasLoaded = true),
      wake: () => visitor.wake(),
      activity: () => visitor.wake(),
      'venue.closed': () => setClock(3 * HOUR),
      'venue.open': () => setClock(HOUR),
      async 'update.ready'() {
        build = 'second';
        await Promise.all([page.waitForEvent('load'), page.clock.fastForward(2000)]);
      },
      'pick a game': () => visitor.press(/Memory Grid/),
      'access.open': () => visitor.press('Access'),
      async 'menu.ask'() {
        await visitor.winRound();
        await visitor.press('Menu');
      },
      'menu.cancel': () => visitor.press('Keep going'),
      'access.close': () => visitor.press('Done'),
      'relax the pace': () => visitor.press('Relaxed pace'),
      'turn it up': () => visitor.press('Louder'),
      'reach.toggle': () => visitor.press(/^(Lower|Raise|下移|复原)$/),
      'scores.open': () => visitor.press('Top scores'),
      async 'a result is stored'() {
        await visitor.press(/Memory Grid/);
        await visitor.loseRound();
        await expect(page.locator('[data-saved="saved"]')).toBeVisible();
        await visitor.press('Menu');
      },
      'logo.press': async () => (logoFinger = await fingers.press(page.locator('h1'))),
      // On the attract screen, a finger that lifts would also wake the kiosk.
      'logo.release': () => (oneGame ? fingers.cancel() : fingers.lift(logoFinger)),
      'languages.open': () => visitor.press('Language'),
      'languages.close': () => visitor.press('Cancel'),
      'switch to Chinese': () => visitor.press('中文'),
      'speech.toggle': () => page.keyboard.press('s'),
      'sound.toggle': () => visitor.press(/Turn sound/),
      'chart.toggle': () => visitor.press('How it works'),
      'page.hidden': () => visitor.setHidden(true),
      menu: () => visitor.press(/Go to the menu|Back/),
      'the game gives a cue': () => visitor.winRound(),
      'the game sets a best': () => visitor.winRound(),
      'the game saves': () => visitor.winRound(),
      'score.stored': () => visitor.winRound(),
      'usage is counted': () => visitor.winRound(),
      async 'the game starts again'() {
        await visitor.loseRound();
        await visitor.press('Retry level');
      },
      'the game has a result': () => visitor.loseRound(),
      'the game ends': () =>
        expected.left('quit') !== null ||
        visitor.press(expected.view().isAsking ? 'Leave' : 'Menu'),
      'staff leave': () => visitor.press('Close'),
    };

    return {
      async act(name) {
        await acts[name]();
        if (/pick|logo.press/.test(name)) expected.hear('activity');
      },

      async see() {
        const { warning, explained, language, muted, screen: wanted } = expected.view();
        if (!hasLoaded) return;
        // A reset and an update both run on by themselves, to the attract screen.
        const screen =
          ['loading', 'updating'].includes(wanted) || expected.left('quit') !== null
            ? 'attract'
            : wanted;
        await visitor.expectScreen(screen);
        await expect(page.getByRole('alertdialog')).toContainText(warning ? ['Still there?'] : []);
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
        await expect(visitor.button(/Turn sound on|打开声音/)).toHaveCount(Number(muted));
        await expect(page.locator('[data-state-id="memory-grid"]')).toHaveCount(Number(explained));
        await expect(page.getByRole('alert')).toContainText(screen === 'problem' ? ['chess'] : []);
        await expect(visitor.button('Large text')).toHaveCount(
          Number(expected.view().isAccessOpen),
        );
        await expect(visitor.button('Español')).toHaveCount(Number(expected.view().isPicking));
        await expect(visitor.button('Leave')).toHaveCount(Number(expected.view().isAsking));
        await expect(page.locator('html.low-reach')).toHaveCount(
          Number(expected.view().isLow && screen !== 'attract'),
        );
        await expect(page.getByText('Enter the PIN')).toHaveCount(Number(screen === 'staff'));
        if (expected.says.splice(0).some(({ type }) => type === 'pause'))
          await visitor.expectState('paused');

        await wait(17);
        const pictures = {
          attract: oneGame ? [COLOURS.tile] : [COLOURS.tile, COLOURS.cover],
          menu: [COLOURS.lit, COLOURS.cover],
          game: [COLOURS.tile],
        };
        const drawn = await visitor.mainColours(page.locator('canvas'));
        expect(drawn).toEqual(
          (pictures[screen] ?? []).map((colour) => expect.arrayContaining([colour])),
        );
      },

      leave: () => fingers.cancel(),
    };
  },
};
