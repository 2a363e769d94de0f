import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLEAN, FULL, read } from './support.ts';

const nested = (depth) => `{"games": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

test.each([
  ['a missing comma', '{\n"volume": 1 // low\n\n"title": "a"\n}', 2, 'comma is missing'],
  ['a missing colon', '{\n"volume" 1\n}', 2, 'colon'],
  ['a missing value', '{\n"volume": ,\n}', 2, 'value is missing'],
  ['a missing brace', '{\n"volume": 1\n\n', 2, 'closing }'],
  ['a missing quote', '{\n"title": "a,\n"volume": 1}', 2, 'closing double quote'],
  ['an open comment', '{\n/* a\n}', 2, '*/'],
  ['single quotes', "{\n'volume': 1}", 2, 'straight double quotes'],
  ['curly quotes', '{\n"title": “a”}', 2, 'straight double quotes'],
  ['an unquoted time', '{\n"restartAt": 03:30}', 2, 'double quotes'],
  ['a lone backslash', '{\n"title": "a\\z"}', 2, 'backslash'],
  ['two objects', '{}\n{}', 2, 'one pair'],
  ['a list', '\n[]', 2, 'one object'],
  ['null', 'null', 1, 'one object'],
  ['zeros, as a power cut leaves', new Uint8Array(64), undefined, 'UTF-8'],
  ['a byte too many', '{}'.padEnd(1_000_001), undefined, '1 MB'],
  ['a level too many', nested(21), undefined, '20 deep'],
  ['endless brackets', '['.repeat(900_000), undefined, '20 deep'],
  ['endless mismatched brackets', '[},'.repeat(300_000), undefined, '20 deep'],
  ['an endless string', `"${'\\"'.repeat(490_000)}`, 1, 'closing double quote'],
])('a file with %s gives one problem and all the last good values', (_, file, line, fix) => {
  expect(read(file, { lastGood: FULL })).toEqual({
    ...FULL,
    problems: [{ line, message: expect.stringContaining(fix) }],
  });
});

test('a file at the limits is read, and brackets in text are not nesting', () => {
  const many = '['.repeat(30);
  expect(read('{"volume": 1}'.padEnd(1_000_000)).values).toEqual({ volume: 1 });
  expect(read(nested(20)).problems).toMatchObject([{ key: 'games' }]);
  expect(read(`{"title": "${many}"} // ${many}`).values).toEqual({ title: many });
});

test.each(['"123"', '"123456789"', '"12a4"', '12.34', '-1234', '""', 'true', '[1234]'])(
  'the PIN %s is wrong, and the last good one stays',
  (pin) => {
    const message = '"staffPin" must be 4 to 8 digits, or null for no staff screen.';
    expect(read(`{"staffPin": ${pin}}`, { lastGood: FULL })).toEqual({
      values: {},
      secrets: FULL.secrets,
      problems: [{ line: 1, key: 'staffPin', message }],
    });
  },
);

test('null takes the PIN away, and a misspelt key does not', () => {
  expect(read('{"staffPin": null}', { lastGood: FULL }).secrets).toStrictEqual({});
  expect(read('{"pin": 9999}', { lastGood: FULL }).secrets).toEqual(FULL.secrets);
});

test.each([
  '{"stafPin": "7391"}',
  '{"staffPin: 7391": ""}',
  '{"7391": "staffPin"}',
  '{"staffPin" 7391}',
  '{"staffPin": "7391}',
  '{"staffPin": 7391, "staffPin": 7391}',
  '{"games": ["minesweeper 7391"]}',
  '{"openingHours": {"staffPin": "7391"}}',
  '{"openingHours": {"7391": "closed"}}',
])('the problem with %s does not give the PIN away', (file) => {
  const { values, problems } = read(file);
  expect(problems).toHaveLength(1);
  expect(JSON.stringify({ values, problems })).not.toContain('7391');
});

test('a public file holds no PIN, not even a last good one', () => {
  const options = { isPublic: true, lastGood: FULL };
  expect(read(CLEAN, options)).toEqual({
    values: FULL.values,
    secrets: {},
    problems: [{ line: 36, key: 'staffPin', message: expect.stringContaining('once with ?staff') }],
  });
  expect(read('{', options).secrets).toEqual({});
});

test('whatever the damage, the PIN stays out of the problems and the result reads back', () => {
  const slip = fc.tuple(fc.nat(CLEAN.length), fc.nat(20), fc.constantFrom(...'"{}[]:,/\\ \n', ''));
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
      const file = slips.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        CLEAN,
      );
      const { values, secrets, problems } = read(file, { lastGood: FULL });
      expect(JSON.stringify(problems)).not.toMatch(/0123|cannot be read as settings/);
      const again = read(JSON.stringify({ ...values, ...secrets }));
      expect(again).toEqual({ values, secrets, problems: [] });
    }),
    { numRuns: 2000, seed: 1 },
  );
});
