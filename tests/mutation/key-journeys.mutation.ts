import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/viewer/catalogue.ts';
import { rulesFor } from '../model/rules/index.ts';
import { KEY_JOURNEYS_FILE, keyJourneys } from './key-journeys.ts';

test('each machine has key paths for Stryker to walk', () => {
  const lists = catalogue.map((entry) => [
    entry.machine.id,
    keyJourneys(entry, rulesFor(entry.machine.id)),
  ]);
  for (const [id, journeys] of lists) expect(journeys, id).not.toEqual([]);
  writeFileSync(KEY_JOURNEYS_FILE, JSON.stringify(Object.fromEntries(lists)));
});
