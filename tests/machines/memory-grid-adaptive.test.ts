import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { memoryGridMachine } from '../../machines/index.ts';
import { playMemoryGrid } from '../support/players.ts';
import { readFixture } from '../support/traces.ts';

const HOVERING = '++-+-+-+-+-+';

const result = (score, outcome, ranked) => ({ category: 'adaptive', score, outcome, ranked });
const begin = (input = {}) => playMemoryGrid({ options: { mode: 'adaptive' }, ...input });

/** Plays a round for each `+` or `-`, and gives how many tiles each lit. */
function play(game, rounds: string): number[] {
  return [...rounds].map((round) => {
    const lit = game.context().round.pattern.length;
    if (round === '+') game.winRound();
    else {
      game.loseRound();
      game.wait(1000);
    }
    return lit;
  });
}

test.for([
  [HOVERING, [3, 5, 7, 6, 7, 6, 7, 6, 7, 6, 7, 6], 6],
  ['-+++++++++++', [3, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 12],
  ['++++++++++++', [3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25], 25],
  ['------------', [3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 0],
])('%s lights %j, for a span of %i', ([rounds, lit, span]) => {
  const game = begin();
  expect(play(game, rounds)).toEqual(lit);
  expect([game.phase(), game.reported('cue').at(-1)]).toEqual(['gameover', 'win']);
  expect(game.reported('save').at(-1)).toBeNull();
  game.send('quit');
  expect(game.reported('result')).toEqual([result(span, 'won', true)]);
});

test('each mode keeps a best of its own', () => {
  const game = begin({ bests: { classic: 10, adaptive: 6 } });
  play(game, HOVERING);
  expect(game.reported('best')).toEqual([]);
  game.send('restart');
  play(game, '-+++++++++++');
  game.send('mode.choose', { mode: 'classic' });
  game.winRound();
  expect(game.reported('best')).toEqual([
    { category: 'adaptive', score: 12, better: 'higher' },
    { category: 'classic', score: 20, better: 'higher' },
  ]);
});

describe('ranking', () => {
  test('a run that is left after eleven rounds is unranked, and sets no best', () => {
    const game = begin();
    play(game, '+'.repeat(11));
    game.send('quit');
    expect(game.reported('result')).toEqual([result(23, 'left', false)]);
    expect(game.reported('best')).toEqual([]);
  });

  test.for([
    [{}, 1, true],
    [{}, 2, false],
    [{ ranked: false }, 0, false],
  ])('with %j and %i pauses in reveal, ranked is %s', ([input, pauses, ranked]) => {
    const game = begin(input);
    play(game, HOVERING.slice(0, 1));
    for (let pause = 0; pause < pauses; pause++) {
      game.send('pause');
      game.send('resume');
    }
    play(game, HOVERING.slice(1));
    expect(game.reported('result')).toEqual([result(6, 'won', ranked)]);
  });
});

test('a reload cannot undo a miss, and the run ends as it would have', () => {
  const game = begin();
  play(game, HOVERING.slice(0, 2));
  game.loseRound();
  expect(game.phase()).toBe('wrong');

  const next = playMemoryGrid({ save: game.reported('save').at(-1), options: { mode: 'classic' } });
  expect([next.phase(), next.context().run.level]).toEqual(['paused', 4]);
  next.send('resume');
  play(next, HOVERING.slice(3));
  expect(next.reported('result')).toEqual([result(6, 'won', true)]);
});

test('a version 2 save opens in its own mode, at its next round', () => {
  const game = playMemoryGrid({ save: readFixture('saves-v2')['memory-grid'] });
  expect(game.phase()).toBe('paused');
  game.send('resume');
  expect(play(game, HOVERING.slice(3))).toEqual([6, 7, 6, 7, 6, 7, 6, 7, 6]);
  expect(game.reported('result')).toEqual([result(6, 'won', true)]);
});

describe('choosing the mode', () => {
  test('asks before it ends a run, which is then reported in its own mode', () => {
    const game = playMemoryGrid();
    game.winRound();
    game.send('mode.choose', { mode: 'adaptive' });
    game.send('resume');
    expect(game.context()).toMatchObject({ mode: 'classic', run: { level: 2 } });
    game.send('mode.choose', { mode: 'adaptive' });
    game.send('mode.confirm');
    expect(game.context()).toMatchObject({ mode: 'adaptive', run: { level: 1, score: 0 } });
    expect(game.reported('result')).toMatchObject([{ category: 'classic', score: 20 }]);
  });

  test('an unknown mode is ignored as an event, and refused as an option', () => {
    const game = playMemoryGrid();
    game.send('mode.choose', { mode: 'hard' });
    expect(game.context()).toMatchObject({ mode: 'classic', deals: 1 });
    const actor = createActor(memoryGridMachine, { input: { options: { mode: 'hard' } } });
    expect(String(actor.getSnapshot().error)).toMatch(/"classic" \| "adaptive".*"hard"/);
  });
});
