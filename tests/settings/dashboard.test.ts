import { expect, test } from 'vitest';
import { FULL, read } from './support.ts';

const { dashboardToken } = FULL.secrets;

test.for([
  ['https://Scores.example.org', 'https://scores.example.org/'],
  [' HTTP://10.0.0.5:4871/hall// ', 'http://10.0.0.5:4871/hall/'],
])('the address %j is %j', ([typed, dashboard]) => {
  expect(read(JSON.stringify({ dashboard: typed }))).toMatchObject({
    values: { dashboard },
    problems: [],
  });
});

test.for([
  { dashboard: 'scores.example.org' },
  { dashboard: 'ftp://scores.example.org' },
  { dashboard: `https://kiosk:${dashboardToken}@scores.example.org` },
  { dashboard: `https://scores.example.org/?token=${dashboardToken}` },
  { dashboard: { address: 'https://scores.example.org', token: dashboardToken } },
  { dashboardToken: `${dashboardToken}!` },
  { dashboardTokn: dashboardToken },
])('%j is refused by its key, without quoting the token', (file) => {
  const loaded = read(JSON.stringify(file));
  expect(loaded).toMatchObject({
    values: {},
    secrets: {},
    problems: [{ line: 1, key: expect.stringMatching(/^dashboard/) }],
  });
  expect(JSON.stringify(loaded)).not.toContain(dashboardToken);
});

test('a public file’s token is ignored, with a warning', () => {
  const { secrets, problems } = read(JSON.stringify({ dashboardToken }), { isPublic: true });
  expect([secrets, problems[0].message]).toEqual([
    {},
    expect.stringMatching(/ignored.*staff screen/),
  ]);
});
