/** The kiosk hosts a match as it hosts a game. */
import { expect, test } from 'vitest';
import { headlessGames, kioskMachine } from '../../machines/index.ts';
import { RACES } from '../support/match.ts';
import { settled, start } from '../support/players.ts';

const games = Object.fromEntries(headlessGames.map(({ name, machine }) => [name, machine]));

async function atMenu(input) {
  const kiosk = start(kioskMachine, { games, races: RACES, ...input });
  await settled();
  kiosk.send('wake');
  const pick = () => kiosk.send('game.pick', { game: 'minesweeper', together: true });
  return { ...kiosk, pick, match: () => kiosk.context().game?.getSnapshot() };
}

test('a match has as many seats as the venue allows, and Menu ends it', async () => {
  const kiosk = await atMenu({ settings: { players: 3 } });
  kiosk.pick();
  expect(Object.keys(kiosk.match().children)).toEqual(['seat 0', 'seat 1', 'seat 2']);
  kiosk.send('menu');
  expect(kiosk.actor.getSnapshot().hasTag('menu')).toBe(true);
});

test.for([
  ['one player', { settings: { players: 1 } }],
  ['a game with no race', { races: {} }],
  ['a game that is not on offer', { settings: { games: ['memory-grid'] } }],
  ['a visitor who has speech on', {}, 'speech.toggle'],
])('there is no match for %s', async ([, input, event]) => {
  const kiosk = await atMenu(input);
  if (event) kiosk.send(event);
  kiosk.pick();
  expect([kiosk.match(), kiosk.actor.getSnapshot().hasTag('menu')]).toEqual([undefined, true]);
});
