import { describe, expect, test } from 'vitest';
import { DatabaseError } from '../../src/node/dashboard/database/database.ts';
import { MAX_BODY_BYTES, RATES } from '../../src/node/dashboard/http/limits.ts';
import { revokeToken } from '../../src/node/dashboard/store/tokens.ts';
import { posting } from './support/results.ts';
import { DAY, MINUTE, useVenue } from './support/venue.ts';

const venue = useVenue();
const RED_CAT = { colour: 'red', animal: 'cat' } as const;
const BLUE_FISH = { colour: 'blue', animal: 'fish' } as const;

describe('a result', () => {
  test('counts once, however it is repeated, and its facts never change', async () => {
    const result = venue.result();
    const answers = await Promise.all([venue.upload([result, result]), venue.upload([result])]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    await venue.upload([{ ...result, id: result.id.toUpperCase(), score: 5 }]);
    expect(await venue.board()).toEqual([
      { id: result.id, score: 20_000, finishedAt: venue.now, kiosk: 'Hall' },
    ]);
  });

  test('keeps its latest signature, whatever arrives after it', async () => {
    const result = venue.result();
    await venue.upload([result]);
    await venue.upload([{ ...result, signature: RED_CAT }]);
    await venue.upload([{ ...result, signature: BLUE_FISH }], { sentAt: venue.now + 1 });
    await venue.upload([{ ...result, signature: RED_CAT }]);
    await venue.upload([result], { sentAt: venue.now + 2 });
    expect(await venue.board()).toMatchObject([{ signature: BLUE_FISH }]);
  });

  test('never comes back once removed, even if the removal arrives first', async () => {
    const [early, late, together] = [venue.result(), venue.result(), venue.result()];
    const removed = (result: object): object => ({ ...result, removed: true });
    await venue.upload([removed(early), late, removed(together), together]);
    await venue.upload([early, removed(late)]);
    await venue.upload([early, { ...late, signature: RED_CAT }, together]);
    expect([await venue.board('all'), await venue.board('today')]).toEqual([[], []]);
  });

  test('cannot be altered by another kiosk', async () => {
    const result = venue.result({ signature: RED_CAT });
    await venue.upload([result]);
    const answer = await venue.upload([{ ...result, signature: BLUE_FISH, removed: true }], {
      token: venue.tokens.cafe,
    });
    expect((await answer.json()).refused).toEqual([
      { index: 0, cause: 'id belongs to another kiosk' },
    ]);
    expect(await venue.board()).toMatchObject([{ signature: RED_CAT, kiosk: 'Hall' }]);
  });

  test('is stored, but not shown, when it is unranked or on a custom board', async () => {
    await venue.upload([
      venue.result({ ranked: false }),
      venue.result({ category: 'classic/9x9-5' }),
    ]);
    expect([await venue.countResults(), await venue.board()]).toEqual([2, []]);
  });

  test.each([
    [{ id: 'x' }, 'id must be 32 hex digits'],
    [{ game: 'constructor' }, 'game must be one of'],
    [{ category: 'classic/\0' }, 'the category is'],
    [{ category: '\ud800' }, 'the category is'],
    [{ score: -1 }, 'score must be a number from 0'],
    [{ score: 1e308 }, 'score must be a number from 0'],
    [{ game: 'memory-grid', category: 'adaptive', score: 3.5 }, 'a span is a whole number'],
    [{ category: 'classic/expert', score: 5 }, 'cannot be won in under'],
    [{ outcome: 'lost' }, 'only a win is ranked'],
    [{ ranked: undefined }, 'ranked is missing'],
    [{ finishedAt: 1e19 }, 'finishedAt must be'],
    [{ signature: { colour: '<b>', animal: 'cat' } }, 'signature.colour must be one of'],
    [{ signature: null }, 'signature must be an object'],
  ])('with %j is named, and holds back no other', async (changes, cause) => {
    const answer = await venue.upload([venue.result(), { ...venue.result(), ...changes }]);
    expect(answer.status).toBe(422);
    expect((await answer.json()).refused).toEqual([
      { index: 1, cause: expect.stringContaining(cause) },
    ]);
    expect(await venue.countResults()).toBe(1);
  });

  test('is taken with odd but possible values', async () => {
    const odd = [
      { score: 5e-324 },
      { finishedAt: 0 },
      { finishedAt: 1.5 },
      { finishedAt: 2e14 },
      { extra: '\0', day: 'x' },
    ];
    expect((await venue.upload(odd.map((changes) => venue.result(changes)))).status).toBe(200);
    expect(await venue.countResults()).toBe(odd.length);
  });
});

describe('a leaderboard', () => {
  test('has the best ten of all its days, and of equals the earliest', async () => {
    const results = Array.from({ length: 30 }, (_, nth) =>
      venue.result({ score: 9000 + Math.floor(nth / 2), finishedAt: venue.now - (nth % 2) * DAY }),
    );
    await venue.upload(results);
    const expected = [1, 0, 3, 2, 5, 4, 7, 6, 9, 8].map((nth) => results[nth].id);
    for (const period of ['week', 'all'] as const) {
      expect((await venue.board(period)).map(({ id }) => id)).toEqual(expected);
    }
  });

  test('puts the highest first where higher is better', async () => {
    await venue.upload(
      [5, 9, 7].map((score) => venue.result({ game: 'memory-grid', category: 'adaptive', score })),
    );
    expect(await venue.scores('today', 'memory-grid/adaptive')).toEqual([9, 7, 5]);
  });

  test("begins days and weeks at the server's midnight", async () => {
    const [monday, today] = ['09', '11'].map((day) => Date.parse(`2026-03-${day}T00:00+08:00`));
    const times = [today, today - 1, monday, monday - 1];
    await venue.upload(times.map((finishedAt, score) => venue.result({ finishedAt, score })));
    expect(await venue.scores('today')).toEqual([0]);
    expect(await venue.scores('week')).toEqual([0, 1, 2]);
    expect(await venue.scores('all')).toEqual([0, 1, 2, 3]);
  });

  test('counts a wrong clock, or a date in the future, only for all time', async () => {
    const sentAt = venue.now + 15 * MINUTE;
    await venue.upload([venue.result({ score: 1, finishedAt: sentAt })], { sentAt });
    await venue.upload([venue.result({ score: 2 })], { sentAt: sentAt + 1 });
    await venue.upload([venue.result({ score: 3 })], { sentAt: venue.now - DAY });
    await venue.upload([venue.result({ score: 4, finishedAt: venue.now + DAY })]);
    expect(await venue.scores('today')).toEqual([1]);
    venue.now += DAY;
    expect(await venue.scores('week')).toEqual([1]);
    expect(await venue.scores('all')).toEqual([1, 2, 3, 4]);
  });
});

describe('a refusal, which a page on any origin can read,', () => {
  const post = async (token: string, body: unknown): Promise<Response> =>
    venue.app.request('/api/v1/results', posting(token, body));

  async function expectRefusal(answer: Response, status: number, cause: string): Promise<void> {
    expect([answer.status, (await answer.json()).error]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
    expect(answer.headers.get('Access-Control-Allow-Origin')).toBe('*');
  }

  test('is 401 without a valid token, whatever the body', async () => {
    await revokeToken(venue.query, 'Cafe');
    for (const token of ['', 'two words', 'a'.repeat(24), venue.tokens.cafe]) {
      for (const body of ['{', ' '.repeat(MAX_BODY_BYTES + 1)]) {
        await expectRefusal(await post(token, body), 401, 'token');
      }
    }
  });

  test.each([
    ['{', 'not JSON'],
    ['null', 'The body must be an object'],
    ['{"results":[]}', 'sentAt is missing'],
    ['{"sentAt":1e999,"results":[]}', 'sentAt must be'],
    ['{"sentAt":1,"results":{}}', 'results must be a list'],
  ])('is 400 for %s', async (body, cause) => {
    await expectRefusal(await post(venue.tokens.hall, body), 400, cause);
  });

  test('is 400 for too many results, a day that never was, or an unknown period', async () => {
    await expectRefusal(await venue.upload(Array(101).fill(venue.result())), 400, 'at most 100');
    const usage = [{ day: '2026-02-30', hour: 0, visits: 0, games: 0, playMs: 0 }];
    await expectRefusal(await venue.checkIn({ usage }), 400, 'usage.0.day');
    await expectRefusal(await venue.app.request('/api/v1/leaderboards?period=x'), 400, 'period');
  });

  test('is 413 for a large body', async () => {
    await expectRefusal(
      await post(venue.tokens.hall, ' '.repeat(MAX_BODY_BYTES + 1)),
      413,
      String(MAX_BODY_BYTES),
    );
  });

  test("is 429 past a kiosk's rate, for that kiosk and that minute", async () => {
    for (let sent = 0; sent < RATES.requestsFromAKiosk; sent++) await post(venue.tokens.hall, '');
    venue.now += 20_000;
    const answer = await venue.upload([]);
    await expectRefusal(answer, 429, 'from a kiosk');
    expect(answer.headers.get('Retry-After')).toBe('40');
    expect(answer.headers.get('Access-Control-Expose-Headers')).toBe('Retry-After');
    expect((await venue.upload([], { token: venue.tokens.cafe })).status).toBe(200);
    venue.now += 40_000;
    expect((await venue.upload([])).status).toBe(200);
  });

  test("is 429 past an address's rate", async () => {
    for (let sent = 0; sent < RATES.requestsFromAnAddress; sent++)
      await venue.app.request('/staff');
    await expectRefusal(await venue.upload([]), 429, 'from an address');
  });

  test('is 503 while the database is away', async () => {
    venue.restart({ query: () => Promise.reject(new DatabaseError('gone')) });
    await expectRefusal(await venue.upload([venue.result()]), 503, 'database');
    expect((await venue.staff('results.csv')).status).toBe(503);
  });
});

test.each([
  ['/api/v1/results', '*'],
  ['/api/v1/check-in', '*'],
  ['/api/v1/leaderboards', '*'],
  ['/staff/api/kiosks', null],
  ['/staff/api/entries/1', null],
  ['/', null],
])('a preflight of %s allows the origin %s', async (path, allowed) => {
  const headers = { Origin: 'https://kiosk.example', 'Access-Control-Request-Method': 'POST' };
  const answer = await venue.app.request(path, { method: 'OPTIONS', headers });
  expect([answer.ok, answer.headers.get('Access-Control-Allow-Origin')]).toEqual([
    allowed !== null,
    allowed,
  ]);
});
