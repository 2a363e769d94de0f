import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../machines/kiosk/settings.ts';
import { KEYS } from '../../src/settings/keys.ts';
import { settingsSchema } from '../../src/settings/schema.ts';
import { read } from './support.ts';

const published = JSON.parse(readFileSync('public/settings.schema.json', 'utf8'));
const docs = readFileSync('docs/settings.md', 'utf8');

test('the published schema is up to date (npm run schema)', () => {
  const folders = readdirSync('src/games', { withFileTypes: true }).filter((e) => e.isDirectory());
  expect(published).toEqual(settingsSchema(folders.map(({ name }) => name).sort()));
});

test("the schema's patterns take what the documentation shows, and not its near misses", () => {
  const { properties, definitions } = published;
  const taken = ({ pattern }, ...texts) => texts.filter((text) => new RegExp(pattern).test(text));
  const days = properties.openingHours.anyOf.at(-1).propertyNames;
  expect(taken(days, 'Saturday', 'sat,sun', 'mon-', 'weekdays')).toEqual(['Saturday', 'sat,sun']);
  expect(taken(definitions.span, '9:00-24:00', '24:00-9:00', '9-5')).toEqual(['9:00-24:00']);
  expect(taken(properties.restartAt, '03:30', '24:00')).toEqual(['03:30']);
  expect(taken(properties.staffPin, '012', '0123', '012345678')).toEqual(['0123']);
});

test('the documentation gives each key its default, and its example is a good file', () => {
  for (const key of KEYS) {
    const row = docs.split('\n').find((line) => line.startsWith(`| \`${key}\``));
    expect(row.split('|')[3].trim()).toBe(`\`${JSON.stringify(DEFAULT_SETTINGS[key] ?? null)}\``);
  }
  expect(read(/```jsonc([^`]+)/.exec(docs)[1])).toMatchObject({
    values: { idleSeconds: 60, openingHours: { mon: [], tue: ['09:00-17:00'] } },
    problems: [],
  });
});
