import { expect, test } from 'vitest';
import { catalogue } from '../../src/viewer/catalogue.ts';
import { checkModel } from './check.ts';
import { rulesFor } from './rules/index.ts';

for (const entry of catalogue) {
  const { id } = entry.machine;

  test(`${id} follows its rules on every path, and every transition is taken`, () => {
    const { paths, transitions, untaken } = checkModel(entry, rulesFor(id));
    console.log(
      `${id}: ${transitions - untaken.length} of ${transitions} transitions, ${paths} paths`,
    );
    expect(untaken, `No path takes:\n${untaken.join('\n')}\n`).toEqual([]);
  });
}
