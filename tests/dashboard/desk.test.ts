/** What staff change from the dashboard: kiosks, and their settings. */
import { describe, expect, test } from 'vitest';
import { aHealth, useVenue } from './support/venue.ts';

const venue = useVenue();

const change = (action, name, newName) => venue.post('kiosks', { action, name, newName });
const log = async () =>
  (await venue.read('changes'))
    .reverse()
    .map(({ action, kiosk, detail }) => [action, kiosk, detail]);

describe('kiosks', () => {
  test('one is added, renamed, replaced and revoked, and each is logged without a token', async () => {
    const { token } = await change('add', ' Shop ');
    await venue.upload([venue.result()], { token });
    await change('rename', 'Shop', '商店');
    expect((await venue.checkIn({}, token)).status).toBe(200);

    const { token: next } = await change('replace', '商店');
    expect((await venue.checkIn({}, token)).status).toBe(401);
    expect((await venue.checkIn({}, next)).status).toBe(200);
    await change('revoke', '商店');
    expect((await venue.checkIn({}, next)).status).toBe(401);

    expect((await venue.board()).map(({ kiosk }) => kiosk)).toEqual(['商店']);
    expect(await log()).toEqual([
      ['add', 'Shop', undefined],
      ['rename', 'Shop', '商店'],
      ['replace', '商店', undefined],
      ['revoke', '商店', undefined],
    ]);
    expect((await venue.read('changes'))[0]).toMatchObject({ at: venue.now, who: 'staff' });
    const everything = JSON.stringify([await venue.read('changes'), await venue.read('kiosks')]);
    for (const secret of [token, next]) expect(everything).not.toContain(secret);
  });

  test.for([
    [['add', 'Hall'], 409, 'already a kiosk "Hall"'],
    [['rename', 'Cafe', 'Hall'], 409, 'already a kiosk "Hall"'],
    [['rename', 'Attic', 'Loft'], 404, 'no kiosk "Attic"'],
    [['replace', 'Attic'], 404, 'no kiosk'],
    [['revoke', 'Attic'], 404, 'no kiosk'],
    [['add', '  '], 422, '1 to 40'],
    [['rename', 'Hall', 'a\0b'], 422, '1 to 40'],
    [['delete', 'Hall'], 400, 'action must be one of'],
  ])('%j is refused, and changes nothing', async ([words, status, cause]) => {
    expect(await change(...words)).toMatchObject({ status, error: expect.stringContaining(cause) });
    expect([await log(), (await venue.checkIn()).status]).toEqual([[], 200]);
  });

  test.for(['kiosks', 'settings', 'settings/go-back', 'alerts'])(
    'a post to %s needs the password, and cannot come from another site’s form',
    async (path) => {
      const body = { action: 'revoke', name: 'Hall', text: '{}', version: 0 };
      const form = { 'Content-Type': 'text/plain', 'Sec-Fetch-Site': 'cross-site' };
      expect((await venue.post(path, body, { Authorization: '' })).status).toBe(401);
      expect((await venue.post(path, body, form)).status).toBe(403);
      expect(await log()).toEqual([]);
    },
  );

  test('its health is that of its last check-in, and a wrong one does not silence it', async () => {
    const hall = async () => (await venue.read('kiosks')).find(({ name }) => name === 'Hall');
    const health = aHealth({ state: 'inUse', settingsProblems: [{ message: 'Line 2: wrong' }] });
    await venue.checkIn({ health });
    await venue.upload([venue.result()]);
    expect((await hall()).health).toEqual(health);
    const week = { sun: [], mon: [], tue: [], wed: [], thu: [], fri: [], sat: [] };
    for (const wrong of [{ state: 'asleep' }, { openingHours: { ...week, '20271225-01': [] } }]) {
      expect((await venue.checkIn({ health: aHealth(wrong) })).status).toBe(200);
      expect((await hall()).health).toBeUndefined();
    }
    const dates = aHealth({ openingHours: { ...week, '12-25': [], '2027-07-01..2027-08-31': [] } });
    await venue.checkIn({ health: dates });
    expect((await hall()).health).toEqual(dates);
  });
});

describe('settings', () => {
  const set = (text, rest) => venue.post('settings', { text, ...rest });
  const health = aHealth({ managed: { applied: 0, overridden: [] } });
  const sentTo = async (token) => (await (await venue.checkIn({ health }, token)).json()).settings;

  test('a managed kiosk is sent the shared ones and its own, under any name', async () => {
    const { hall, cafe } = venue.tokens;
    expect(await sentTo(hall)).toEqual({ version: 0, shared: '', own: '' });
    const [shared, own] = ['{ // quiet\n "volume": 20, }', '{ "volume": 90 }'];
    await set(shared.replace('\n', '\r\n'));
    await set(own, { kiosk: 'Hall' });
    await change('rename', 'Hall', 'Lobby');
    expect(await sentTo(hall)).toEqual({ version: 2, shared, own });
    expect(await sentTo(cafe)).toEqual({ version: 2, shared, own: '' });
    expect(await (await venue.checkIn({ health: aHealth() })).json()).not.toHaveProperty(
      'settings',
    );
  });

  test.for([
    ['{\n"volume": 900 }', /^Line 2: .*volume.*0 to 100/],
    ['{ "openingHours": "9-5" }', /9-5|afternoon|24/],
    ['{ "volum": 1 }', /volume/],
    ['{ "title": "a" "volume": 1 }', /comma/i],
    ['{ "staffPin": "4821" }', /"staffPin" can be set only on the kiosk/],
    ['{ "STAFFPIN": 4821 }', /"staffPin" can be set only/],
    ['{ "dashboardToken": "aaaa-bbbb-4821-dddd-eeee" }', /"dashboardToken" can be set only/],
    ['{ "dashboard": "http://127.0.0.1:4821" }', /"dashboard" can be set only/],
    ['{ "managed": false }', /"managed" can be set only/],
    ['{ "logo": "../../x.svg" }', /logo/],
    ['{ /* \0 */ }', /text/],
    [`{ ${' '.repeat(32_000)} }`, /at most 32,000 bytes/],
  ])('%#: a wrong text is refused with its cause, and stored nowhere', async ([text, cause]) => {
    const { status, error, causes } = await set(text);
    expect([status, error]).toEqual([422, expect.stringMatching(cause)]);
    expect(JSON.stringify(causes)).not.toContain('4821');
    expect((await venue.read('settings')).version).toBe(0);
  });

  test('a kiosk’s own settings and the shared ones must go together', async () => {
    expect((await set('{ "skipMenu": true }', { kiosk: 'Hall' })).status).toBe(422);
    await set('{ "games": "minesweeper" }');
    expect((await set('{ "skipMenu": true }', { kiosk: 'Hall' })).status).toBe(200);
    expect((await set('{}')).error).toMatch(/settings of Hall.*skipMenu/);
    expect((await set('{}', { kiosk: 'Attic' })).status).toBe(404);
  });

  test('going back makes a new version, and the history says what each changed', async () => {
    await set('{ "volume": 20, "title": "A" }');
    await set('{ "volume": 30, "title": "A" }');
    await set('{ "volume": 30, "title": "A" }');
    await set('{ "rotate": 90 }', { kiosk: 'Hall' });
    await venue.post('settings/go-back', { version: 1 });
    const back = { version: 4, shared: '{ "volume": 20, "title": "A" }', own: '' };
    expect(await sentTo(venue.tokens.hall)).toEqual(back);
    expect(await log()).toEqual([
      ['settings', undefined, 'title, volume'],
      ['settings', undefined, 'volume'],
      ['settings', 'Hall', 'rotate'],
      ['goBack', undefined, '1'],
    ]);
    expect((await venue.post('settings/go-back', { version: 9 })).status).toBe(404);
    await venue.post('settings/go-back', { version: 0 });
    expect(await sentTo(venue.tokens.hall)).toEqual({ version: 5, shared: '', own: '' });
  });

  test('of two edits at once, those of one text conflict, and those of two are both kept', async () => {
    const edit = (volume, kiosk) => set(`{ "volume": ${volume} }`, { kiosk, before: '' });
    const answers = await Promise.all([edit(1), edit(2), edit(3, 'Hall'), edit(4, 'Cafe')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409]);
    const { version, own } = await venue.read('settings');
    expect([version, own.map(({ text }) => text)]).toEqual([
      3,
      ['{ "volume": 4 }', '{ "volume": 3 }'],
    ]);
  });
});
