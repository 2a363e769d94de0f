import { describe, expect, test } from 'vitest';
import { memoryGrid } from '../../machines/games/memory-grid/index.ts';
import { playMemoryGrid } from '../support/players.ts';
import { readFixture } from '../support/traces.ts';

const result = (score, outcome, ranked = true) => ({ category: 'classic', score, outcome, ranked });

test('the sixteen levels follow the table, and the last repeats', () => {
  const game = playMemoryGrid();
  const seen = Array.from({ length: 18 }, () => {
    const { run, round } = game.context();
    game.winRound();
    return `${run.level}:${round.size}/${round.pattern.length}`;
  });
  expect(seen.join(' ')).toBe(
    '1:3/2 2:3/3 3:3/4 4:4/3 5:4/4 6:4/5 7:4/6 8:5/4 9:5/5 10:5/6 11:5/7 ' +
      '12:6/5 13:6/6 14:6/7 15:6/8 16:6/9 16:6/9 16:6/9',
  );
});

test.for([
  ['neighbouring seeds', (draw) => playMemoryGrid({ seed: draw }).context().round.pattern],
  [
    'one game’s rounds',
    ((game) => () => (game.send('restart'), game.context().round.pattern))(playMemoryGrid()),
  ],
])('every pattern is equally likely across %s', ([, patternOf]) => {
  const counts = new Map();
  for (let draw = 0; draw < 3600; draw++) {
    const key = patternOf(draw).toSorted().join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, seen) => sum + (seen - 100) ** 2 / 100, 0);
  expect(counts.size).toBe(36);
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquare).toBeLessThan(66.6);
});

test('a tap off the grid does nothing', () => {
  const game = playMemoryGrid();
  game.wait(1200);
  for (const tile of [-1, 9, 0.5, NaN]) game.send('tile.tap', { tile });
  expect(game.phase()).toBe('input');
});

test('the best comes from the host, and is reported only when it is beaten', () => {
  const game = playMemoryGrid({ bests: { classic: 50 } });
  game.winRound();
  game.winRound();
  expect(game.reported('best')).toEqual([]);
  game.winRound();
  expect(game.reported('best')).toEqual([{ category: 'classic', score: 90, better: 'higher' }]);
});

test('taps make their cues', () => {
  const game = playMemoryGrid();
  game.winRound();
  game.loseRound();
  expect(game.reported('cue')).toEqual(['hit', 'clear', 'miss']);
});

describe('ranking', () => {
  test('a run is ranked by its score at the first miss, while the best counts retries', () => {
    const game = playMemoryGrid();
    game.winRound();
    game.loseRound();
    game.send('retry');
    game.winRound();
    game.loseRound();
    game.send('quit');
    expect(game.reported('result')).toEqual([result(20, 'lost')]);
    expect(game.context().best).toBe(50);
  });

  test.for(['quit', 'restart'])('a run with no miss is ranked on %s', (leaving) => {
    const game = playMemoryGrid();
    game.winRound();
    game.send(leaving);
    expect(game.reported('result')).toEqual([result(20, 'left')]);
  });

  test('leaving before any point reports nothing', () => {
    const game = playMemoryGrid();
    game.send('quit');
    expect(game.reported('result')).toEqual([]);
    expect(game.actor.getSnapshot().status).toBe('done');
  });

  test('the host can make a game unranked', () => {
    const game = playMemoryGrid({ ranked: false });
    game.loseRound();
    expect(game.reported('result')).toEqual([result(0, 'lost', false)]);
  });

  test.for([
    [['pause'], true],
    [['pause', 'pause'], false],
    [['pause', 'restart.ask'], false],
  ])('after %j in reveal, ranked is %s', ([interruptions, ranked]) => {
    const game = playMemoryGrid();
    game.winRound();
    for (const interruption of interruptions) {
      game.send(interruption);
      game.send('resume');
    }
    game.loseRound();
    game.send('restart');
    game.loseRound();
    expect(game.reported('result')).toEqual([result(20, 'lost', ranked), result(0, 'lost')]);
  });

  test('a retry at 0 points starts a new run, which is ranked', () => {
    const game = playMemoryGrid();
    game.loseRound();
    game.send('retry');
    for (let level = 1; level <= 6; level++) game.winRound();
    game.loseRound();
    expect(game.reported('result')).toEqual([result(0, 'lost'), result(210, 'lost')]);
  });

  test.for(['classic', 'adaptive'])('pauses before anything is earned are free (%s)', (mode) => {
    const game = playMemoryGrid({ options: { mode } });
    for (const interruption of ['pause', 'restart.ask', 'pause']) {
      game.send(interruption);
      game.send('resume');
    }
    expect(game.context()).toMatchObject({ deals: 4, run: { revealPauses: 0 } });
  });

  test('a run that turns relaxed takes its points to that pace’s best', () => {
    const game = playMemoryGrid({ bests: { classic: 500, 'classic/relaxed': 20 } });
    game.winRound();
    game.winRound();
    game.send('pause');
    game.send('pace', { relaxed: true });
    game.send('resume');
    expect(game.context()).toMatchObject({ best: 50, run: { score: 50 } });
    expect(game.reported('best')).toEqual([
      { category: 'classic/relaxed', score: 50, better: 'higher' },
    ]);
  });
});

describe('a reload', () => {
  const reloaded = (game) => {
    const next = playMemoryGrid({ save: game.reported('save').at(-1) });
    next.send('resume');
    return next;
  };

  describe.for(['classic', 'adaptive'])('in the %s mode', (mode) => {
    test.for([
      ['reveal', 1, () => {}],
      ['a pause in reveal', 1, (game) => game.send('pause')],
      ['input', 1, (game) => game.wait(1200)],
      ['correct', 0, (game) => (game.wait(1200), game.findAll())],
      ['wrong', 0, (game) => (game.wait(1200), game.tap('unlit'))],
    ])('during %s counts as %i pause', ([, pauses, reach]) => {
      const game = playMemoryGrid({ options: { mode } });
      game.winRound();
      reach(game);
      expect(reloaded(game).context()).toMatchObject({ mode, run: { revealPauses: pauses } });
    });

    test('before anything is earned is free', () => {
      const game = reloaded(reloaded(playMemoryGrid({ options: { mode } })));
      expect(game.context()).toMatchObject({ mode, run: { revealPauses: 0 } });
    });
  });

  test('twice makes the run unranked', () => {
    const first = playMemoryGrid();
    first.winRound();
    const game = reloaded(reloaded(first));
    game.loseRound();
    expect(game.reported('result')).toEqual([result(20, 'lost', false)]);
  });

  test('at game over keeps the points, and does not report the run again', () => {
    const first = playMemoryGrid();
    first.winRound();
    first.loseRound();
    const game = reloaded(first);
    game.winRound();
    game.send('quit');
    expect([game.context().run.score, game.reported('result')]).toEqual([50, []]);
  });

  test('at game over with 0 points starts a new run, as a retry would', () => {
    const first = playMemoryGrid();
    first.loseRound();
    const game = reloaded(first);
    game.winRound();
    game.loseRound();
    expect(game.reported('result')).toEqual([result(20, 'lost')]);
  });

  test('in the count-in after a change of mode does not bring back the run that it ended', () => {
    const first = playMemoryGrid({ countIn: true });
    first.send('countIn.skip');
    first.winRound();
    first.send('mode.choose', { mode: 'adaptive' });
    first.send('mode.confirm');
    expect([first.phase(), first.reported('result')]).toEqual(['ready', [result(20, 'left')]]);
    const game = reloaded(first);
    game.send('quit');
    expect([game.context().mode, game.reported('result')]).toEqual(['adaptive', []]);
  });
});

describe('the count-in', () => {
  test('leads to the pattern that the seed gives without it', () => {
    const game = playMemoryGrid({ seed: 7, countIn: true });
    game.wait(3000);
    expect([game.phase(), game.context().round]).toEqual([
      'reveal',
      playMemoryGrid({ seed: 7 }).context().round,
    ]);
  });

  test('shows the best of the pace that is set, and ranks by the pace of the first pattern', () => {
    const bests = { classic: 500, 'classic/relaxed': 30 };
    const game = playMemoryGrid({ countIn: true, relaxed: true, bests });
    expect(game.context().best).toBe(30);
    game.send('pace', { relaxed: false });
    game.wait(3000);
    game.loseRound();
    expect([game.context().best, game.reported('result')]).toEqual([500, [result(0, 'lost')]]);
  });
});

describe('progress to lose', () => {
  const hasProgress = (game) => memoryGrid.hasProgress(game.actor.getSnapshot());

  test.for(['classic', 'adaptive'])('begins with a finished round (%s)', (mode) => {
    const game = playMemoryGrid({ options: { mode } });
    game.wait(1200);
    game.tap('lit');
    expect(hasProgress(game)).toBe(false);
    game.findAll();
    game.send('pause');
    expect(hasProgress(game)).toBe(true);
    game.send('restart');
    expect(hasProgress(game)).toBe(false);
  });

  test('ends at game over, and comes back with a retry', () => {
    const game = playMemoryGrid();
    game.winRound();
    game.loseRound();
    expect(hasProgress(game)).toBe(false);
    game.send('retry');
    expect(hasProgress(game)).toBe(true);
  });

  test('ends with an adaptive run’s summary', () => {
    const game = playMemoryGrid({ options: { mode: 'adaptive' } });
    for (let round = 1; round <= 12; round++) {
      game.winRound();
      expect(hasProgress(game)).toBe(round < 12);
    }
  });
});

describe('pause', () => {
  const pauseFor = (game, ms) => {
    game.send('pause');
    game.wait(ms);
    expect(game.phase()).toBe('paused');
    game.send('resume');
  };
  const expectToLast = (game, phase, ms) => {
    game.wait(ms - 1);
    expect(game.phase()).toBe(phase);
    game.wait(1);
    expect(game.phase()).not.toBe(phase);
  };

  test('reveal resumes with a new pattern, for its whole time', () => {
    const game = playMemoryGrid();
    const { pattern } = game.context().round;
    game.wait(1000);
    pauseFor(game, 5000);
    expect(game.context().round.pattern.toSorted()).not.toEqual(pattern.toSorted());
    expectToLast(game, 'reveal', 1200);
  });

  test('input resumes the same round, however often, and stays ranked', () => {
    const game = playMemoryGrid();
    game.wait(1200);
    game.tap('lit');
    const { round } = game.context();
    pauseFor(game, 5000);
    pauseFor(game, 5000);
    expect([game.phase(), game.context().round]).toEqual(['input', round]);
    game.tap('unlit');
    expect(game.reported('result')).toEqual([result(0, 'lost')]);
  });

  test('correct starts its delay again, and scores once', () => {
    const game = playMemoryGrid();
    game.wait(1200);
    game.findAll();
    game.wait(600);
    pauseFor(game, 5000);
    expectToLast(game, 'correct', 700);
    expect(game.context().run).toMatchObject({ level: 2, score: 20 });
  });

  test('wrong starts its delay again', () => {
    const game = playMemoryGrid();
    game.wait(1200);
    game.tap('unlit');
    game.wait(900);
    pauseFor(game, 5000);
    expectToLast(game, 'wrong', 1000);
  });
});

test('a version 1 save comes back paused at its level and score, and does not report twice', () => {
  const game = playMemoryGrid({ save: readFixture('saves-v1')['memory-grid'] });
  expect([game.phase(), game.context().round.size]).toEqual(['paused', 5]);
  game.send('resume');
  game.winRound();
  game.loseRound();
  expect(game.context().run).toEqual({ level: 10, score: 360, revealPauses: 1 });
  expect(game.reported('result')).toEqual([]);
});
