import { expect, test } from 'vitest';
import { headlessGames } from '../../machines/games/index.ts';
import { isolated } from '../../src/diagram/isolated.ts';
import { transitionName, transitionsOf } from '../../src/diagram/structure.ts';
import { journeysThrough } from './paths.ts';
import { rulesFor } from './rules/index.ts';
import { walk } from './walk.ts';

/** Walks every path, and names the transitions that none of them fired. */
export function checkModel(entry, rules) {
  const samples = { ...entry, machine: isolated(entry.machine) };
  const journeys = journeysThrough(samples, rules);

  const fired = new Set();
  for (const { scenario, path } of journeys) {
    for (const name of walk(samples, scenario, rules, path).fired) fired.add(name);
  }
  const all = transitionsOf(entry.machine).map(transitionName);
  return {
    paths: journeys.length,
    transitions: all.length,
    untaken: all.filter((name) => !fired.has(name)),
  };
}

export function testEveryPath(entry) {
  const { id } = entry.machine;
  test(`${id} follows its rules on every path, and every transition is taken`, () => {
    const { paths, transitions, untaken } = checkModel(entry, rulesFor(id));
    console.log(
      `${id}: ${transitions - untaken.length} of ${transitions} transitions, ${paths} paths`,
    );
    expect(untaken, `No path takes:\n${untaken.join('\n')}\n`).toEqual([]);
  });
}

/** The games' charts have a test file of their own, so that two cores share the walk. */
export function isGame({ machine }) {
  return headlessGames.some((game) => game.machine.id === machine.id);
}
