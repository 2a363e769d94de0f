/** A whole match, with its seats and boards, on a clock that leaves simultaneous things in any order. */
import { createActor } from 'xstate';
import { boardOf, headlessGames, matchMachine, standings } from '../../machines/index.ts';

export const RACES = Object.fromEntries(
  headlessGames.flatMap(({ name, race }) => (race ? [[name, race]] : [])),
);

/** Of the jobs that are due together, `pick` chooses the next. Each queue keeps its own order. */
export class Schedule {
  time = 0;
  jobs = [];
  pick;

  constructor(pick = (_count) => 0) {
    this.pick = pick;
  }

  at(time, run, queue = undefined) {
    const job = { time, run, queue };
    this.jobs.push(job);
    return job;
  }

  setTimeout(run, ms) {
    return this.at(this.time + ms, run);
  }

  clearTimeout(job) {
    this.jobs = this.jobs.filter((other) => other !== job);
  }

  /** Runs the next job that is due by `until`, and says whether there was one. */
  step(until = Infinity) {
    const time = Math.min(...this.jobs.map((job) => job.time));
    if (this.jobs.length === 0 || time > until) return false;
    const due = this.jobs.filter((job) => job.time === time);
    const ready = due.filter(
      (job) => job.queue === undefined || due.find(({ queue }) => queue === job.queue) === job,
    );
    const job = ready[this.pick(ready.length)];
    this.clearTimeout(job);
    this.time = time;
    job.run();
    return true;
  }

  wait(ms) {
    const until = this.time + ms;
    while (this.step(until));
    this.time = until;
  }
}

export function startMatch(game, options = {}, schedule = new Schedule()) {
  const { seats = 2, isSeated = true, ...input } = options;
  const actor = createActor(matchMachine, {
    clock: schedule,
    input: { now: () => schedule.time, ...input, options: { race: RACES[game], seats, isSeated } },
  });
  const emitted = [];
  actor.on('*', (event) => emitted.push(event));
  actor.start();
  const refs = actor.getSnapshot().context.seats;
  const seat = (index) => refs[index].getSnapshot();
  const send = (index, event) => actor.getSnapshot().status === 'active' && refs[index].send(event);
  return {
    actor,
    emitted,
    schedule,
    seat,
    send,
    wait: (ms) => schedule.wait(ms),
    has: (tag) => actor.getSnapshot().hasTag(tag),
    context: () => actor.getSnapshot().context,
    board: (index) => boardOf(seat(index))?.getSnapshot(),
    move: (index, move) => send(index, { type: 'move', move }),
    /** As `seat: points, place`. */
    result: () =>
      standings(actor.getSnapshot().context)
        .map(({ player, points, place }) => [player.seat, points, place])
        .sort(),
  };
}

const cellsWhere = (count, isWanted) => [...Array(count).keys()].filter(isWanted);

/** By game: the moves that would help a board, and those that would hurt it. */
export const MOVES = {
  'memory-grid'({ context: { round } }) {
    const taps = (isWanted) =>
      cellsWhere(round.size ** 2, isWanted).map((tile) => ({ type: 'tile.tap', tile }));
    return {
      right: taps((tile) => round.pattern.includes(tile) && !round.found.includes(tile)),
      wrong: taps((tile) => !round.pattern.includes(tile)),
    };
  },
  minesweeper({ context: { board } }) {
    const digs = (isMine) =>
      cellsWhere(81, (at) => board.cells[at] === 'new' && board.contents[at] < 0 === isMine).map(
        (cell) => ({ type: 'cell.open', cell }),
      );
    return { right: digs(false), wrong: digs(true) };
  },
};
