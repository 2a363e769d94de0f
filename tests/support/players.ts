/** Games on a simulated clock, with what they report collected. */
import { SimulatedClock, createActor } from 'xstate';
import {
  memoryGridMachine,
  memoryGridPhase,
  minesweeperMachine,
  minesweeperPhase,
} from '../../machines/index.ts';

export function start(machine, input = {}) {
  const clock = new SimulatedClock();
  const actor = createActor(machine, { clock, input: { now: () => clock.now(), ...input } });
  const emitted = [];
  actor.on('*', (event) => emitted.push(event));
  actor.start();
  return {
    actor,
    emitted,
    send: (type, payload = {}) => actor.send({ type, ...payload }),
    context: () => actor.getSnapshot().context,
    reported: (type) => emitted.filter((event) => event.type === type).map((event) => event[type]),
    // One large jump would not start the delay that follows a delay.
    wait(ms) {
      for (let step = 0; step < ms; step++) clock.increment(1);
    },
  };
}

/** Lets promise actors finish. */
export function settled() {
  return new Promise((resolve) => setImmediate(resolve));
}

export function playMemoryGrid(input = {}) {
  const game = start(memoryGridMachine, input);
  const tilesThatAre = (kind) => {
    const { size, pattern, found } = game.context().round;
    const kindOf = (tile) =>
      found.includes(tile) ? 'found' : pattern.includes(tile) ? 'lit' : 'unlit';
    return [...Array(size * size).keys()].filter((tile) => kindOf(tile) === kind);
  };
  const tap = (kind) => {
    const [tile] = tilesThatAre(kind);
    if (tile === undefined) throw new Error(`No tile is ${kind}`);
    game.send('tile.tap', { tile });
  };
  const findAll = () => tilesThatAre('lit').forEach(() => tap('lit'));
  return {
    ...game,
    tap,
    findAll,
    phase: () => memoryGridPhase(game.actor.getSnapshot()),
    winRound() {
      game.wait(1200);
      findAll();
      game.wait(700);
    },
    loseRound() {
      game.wait(1200);
      tap('unlit');
      game.wait(1000);
    },
  };
}

export function playMinesweeper(options, input = {}, machine = minesweeperMachine) {
  const game = start(machine, { options, ...input });
  const each =
    (type) =>
    (...cells) =>
      cells.forEach((cell) => game.send(type, { cell }));
  const cellsWhere = (test) =>
    game.context().board.contents.flatMap((content, cell) => (test(content) ? cell : []));
  return {
    ...game,
    open: each('cell.open'),
    flag: each('cell.flag'),
    chord: each('cell.chord'),
    phase: () => minesweeperPhase(game.actor.getSnapshot()),
    mines: () => cellsWhere((content) => content < 0),
    safeCells: () => cellsWhere((content) => content >= 0),
    /** `#` new, `F` flag, `X` boom, or a count. */
    rows() {
      const { cells, contents, width } = game.context().board;
      const marks = cells.map(
        (state, at) => ({ new: '#', flag: 'F', boom: 'X' })[state] ?? contents[at],
      );
      return marks.join('').match(new RegExp(`.{${width}}`, 'g'));
    },
  };
}
