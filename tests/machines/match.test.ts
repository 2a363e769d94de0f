/** Whole matches, with real seats and boards, against the rules in docs/matches.md. */
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { matchMachine } from '../../machines/index.ts';
import { dealPuzzle, openingBoard } from '../../machines/games/minesweeper/race/rules.ts';
import { gradeBoard } from '../../machines/games/minesweeper/grade.ts';
import { tallyOf } from '../../machines/match/standings.ts';
import { movedCell, symmetryAt } from '../../machines/symmetry.ts';
import { tournament } from '../support/match-bots.ts';
import { MOVES, RACES, startMatch } from '../support/match.ts';

function play(game, options) {
  const match = startMatch(game, options);
  const moves = (seat) => MOVES[game](match.board(seat));
  return {
    ...match,
    moves,
    right: (seat) => match.move(seat, moves(seat).right[0]),
    wrong: (seat) => match.move(seat, moves(seat).wrong[0]),
    solve: (seat) => moves(seat).right.forEach((move) => match.move(seat, move)),
  };
}

describe('Memory Grid', () => {
  test('seven rounds light 3 to 9 tiles, and a flawless player scores 560', () => {
    const match = play('memory-grid');
    const shapes = [];
    while (!match.has('over')) {
      const { size, pattern } = match.board(0).context.round;
      shapes.push([size, pattern.length]);
      match.wait(1200);
      match.solve(0);
      match.wait(1);
      match.solve(1);
      if (!match.has('over')) match.wait(2000);
    }
    expect(shapes.join(' ')).toBe('3,3 4,4 4,5 4,6 5,7 5,8 5,9');
    expect(match.result()).toEqual([
      [0, 560, 1],
      [1, 420, 2],
    ]);
    expect(RACES['memory-grid'].mostPoints).toBe(560);
  });

  test('a tap counts from the end of the look until 15 s later, and a miss ends one seat’s round', () => {
    const match = play('memory-grid');
    const found = (seat) => match.board(seat).context.round.found.length;
    match.wait(1199);
    match.right(0);
    expect(found(0)).toBe(0);
    match.wait(1);
    match.wrong(1);
    match.right(1);
    match.wait(15_000);
    expect(match.has('roundOver')).toBe(true);
    match.right(0);
    match.wait(1);
    match.right(0);
    expect([found(0), found(1)]).toEqual([1, 0]);
  });

  test('the relaxed pace gives a longer look, and twice the time', () => {
    const { opensAt, closesAt } = play('memory-grid', { relaxed: true }).context();
    expect([opensAt, closesAt - opensAt]).toEqual([4400, 30_000]);
    expect(play('minesweeper', { relaxed: true }).context().closesAt).toBe(360_000);
  });

  test('someone who joins late plays from the next round', () => {
    const match = play('memory-grid', { seats: 3, isSeated: false });
    for (const seat of [0, 1]) match.send(seat, { type: 'join' });
    match.wait(8001);
    match.send(2, { type: 'join' });
    expect(match.board(2)).toBeUndefined();
    match.wait(18_199);
    expect(match.board(2).context.round.pattern).toHaveLength(4);
  });
});

describe('Minesweeper', () => {
  test('each mine is flagged for good, and freezes its seat for 5 s longer than the last', () => {
    const match = play('minesweeper');
    for (const ms of [5000, 10_000, 15_000]) {
      const [mine] = match.moves(0).wrong;
      match.move(0, mine);
      match.wait(ms - 1);
      const before = match.board(0).context.board;
      match.right(0);
      expect([match.board(0).value, match.board(0).context.board]).toEqual(['frozen', before]);
      match.send(1, { type: 'touch' });
      match.wait(1);
      match.move(0, { ...mine, type: 'cell.flag' });
      expect(match.board(0).value).toBe('playing');
      expect(match.board(0).context.board.cells[mine.cell]).toBe('flag');
    }
  });

  test('the first to clear wins, and two who clear at the same moment share it', () => {
    for (const [gap, places] of [
      [0, [1, 1]],
      [1, [1, 2]],
    ]) {
      const match = play('minesweeper');
      match.wait(9000);
      match.solve(0);
      expect(match.has('over')).toBe(true);
      match.wait(gap);
      match.solve(1);
      expect(match.result().map(([, , place]) => place)).toEqual(places);
    }
  });

  test('after three minutes, the most open cells win', () => {
    const match = play('minesweeper');
    match.right(1);
    for (let second = 0; second < 179; second++) {
      for (const seat of [0, 1]) match.send(seat, { type: 'touch' });
      match.wait(1000);
    }
    expect(match.has('playing')).toBe(true);
    match.wait(1000);
    expect(match.result().map(([, , place]) => place)).toEqual([2, 1]);
  });

  test('every board needs no guess, and at most half of it is open at the start', () => {
    for (let seed = 0; seed < 200; seed++) {
      const puzzle = dealPuzzle(seed);
      expect(gradeBoard(puzzle.layout, puzzle.start)).not.toBe('guess');
      const open = openingBoard(puzzle).cells.filter((state) => state === 'blank');
      expect(open.length).toBeLessThanOrEqual(35);
    }
  });
});

test.for(Object.keys(RACES))(
  'in %s every seat has the same puzzle, and no two look alike, on a wall or on a table',
  (game) => {
    for (let seed = 0; seed < 100; seed++) {
      const match = play(game, { seats: 4, seed });
      const { round, board } = match.board(0).context;
      const side = round?.size ?? board.width;
      const cellsAt = (seat) =>
        match.moves(seat)[round ? 'right' : 'wrong'].map(({ tile, cell }) => tile ?? cell);
      const laid = (cells, symmetry) =>
        cells.map((cell) => movedCell(cell, side, symmetry)).sort((a, b) => a - b);
      const seats = [0, 1, 2, 3];
      for (const seat of seats) expect(cellsAt(seat)).toEqual(laid(cellsAt(0), symmetryAt(seat)));
      for (const turns of [
        [0, 0, 0, 0],
        [0, 2, 1, 3],
      ]) {
        const seen = seats.map((seat) => laid(cellsAt(seat), { quarterTurns: turns[seat] }).join());
        expect(new Set(seen).size).toBe(4);
      }
    }
  },
);

describe('an untouched seat', () => {
  const playOn = (match, ms) => {
    for (let waited = 0; waited < ms; waited += 500) {
      match.send(0, { type: 'touch' });
      match.wait(500);
    }
  };

  test('is warned, and drops out after 45 s while another plays', () => {
    const match = play('minesweeper');
    playOn(match, 44_500);
    expect(match.seat(1).hasTag('warned')).toBe(true);
    playOn(match, 500);
    expect([match.seat(1).hasTag('free'), match.has('playing')]).toEqual([true, true]);
    match.solve(0);
    expect(match.result()).toEqual([[0, 71, 1]]);
  });

  test('stays while nobody plays, and has 10 s once somebody does', () => {
    const match = play('minesweeper');
    match.wait(100_000);
    playOn(match, 9500);
    expect(match.seat(1).hasTag('free')).toBe(false);
    playOn(match, 500);
    expect(match.seat(1).hasTag('free')).toBe(true);
  });

  test('is not idle while it is frozen', () => {
    const match = play('minesweeper');
    match.wrong(1);
    playOn(match, 49_500);
    expect(match.seat(1).hasTag('free')).toBe(false);
    playOn(match, 500);
    expect(match.seat(1).hasTag('free')).toBe(true);
  });
});

test('a pause takes nothing from a freeze, a round or an idle seat', () => {
  const match = play('minesweeper');
  match.wrong(0);
  match.wait(2000);
  match.actor.send({ type: 'pause' });
  match.right(1);
  match.wait(600_000);
  match.actor.send({ type: 'resume' });
  expect(match.moves(1).right).toHaveLength(match.moves(0).right.length);
  match.wait(2999);
  expect([match.board(0).value, match.seat(1).hasTag('warned')]).toEqual(['frozen', false]);
  match.wait(1);
  expect(match.board(0).value).toBe('playing');
});

test('a rematch deals another puzzle and keeps the tally, which a new player does not inherit', () => {
  const match = play('minesweeper');
  const layouts = new Set();
  const tally = () => match.context().players.map((player) => tallyOf(match.context(), player));
  for (const winner of [0, 1, 0]) {
    match.actor.send({ type: 'rematch' });
    match.wait(3000);
    layouts.add(match.board(0).context.board.contents.join());
    match.solve(winner);
    match.wait(2000);
  }
  expect([layouts.size, tally()]).toEqual([3, [2, 1]]);
  match.send(0, { type: 'leave' });
  match.send(0, { type: 'join' });
  expect(match.result().map(([, , place]) => place)).toEqual([1, 2]);
  match.actor.send({ type: 'rematch' });
  expect(match.context().players.map(({ seat, wins }) => [seat, wins])).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect(new Set(match.emitted.map(({ type }) => type))).toEqual(
    new Set(['cue', 'start', 'finish']),
  );
});

test.for([1, 5, 2.5])('a match refuses %s seats', (seats) => {
  const input = { options: { race: RACES.minesweeper, seats } };
  const { error } = createActor(matchMachine, { input }).getSnapshot();
  expect(error.message).toBe(`A match has 2 to 4 seats, not ${seats}.`);
});

test.for(Object.keys(RACES))('in %s, skill wins and random tapping loses', (game) => {
  expect(tournament(game, ['expert', 'beginner'], 30).byPlayer[0]).toBeGreaterThan(0.8);
  expect(tournament(game, ['beginner', 'random'], 30).byPlayer[0]).toBeGreaterThan(0.8);
});
