/** Minesweeper, as docs/playing.md tells it. Cells are `#` covered, `F`, `X` exploded, or a count. */
import { minesweeperPhase } from '../../../machines/index.ts';
import { elapsedMs } from '../../../machines/stopwatch.ts';
import { around, cellsMarked } from '../../support/minesweeper.ts';
import { unknownStep } from './unknown.ts';

function marksOf({ cells, contents }) {
  return cells
    .map((state, at) => ({ new: '#', flag: 'F', boom: 'X' })[state] ?? contents[at])
    .join('');
}

export const rules = {
  situation({ context: { board, tool, forgivenBooms, result } }) {
    const marks = marksOf(board);
    const count = (pattern) => marks.match(pattern)?.length ?? 0;
    const wrongFlags = cellsMarked([marks], 'F').filter((cell) => board.contents[cell] >= 0).length;
    // The tool and the chosen size change nothing else, so one board with each is enough.
    if (tool === 'flag' || board.width === 9) return [tool, board.width === 9];
    return [
      Math.min(count(/\d/g), 6),
      Math.min(count(/F/g), 3),
      wrongFlags,
      Math.min(count(/X/g), 2),
      forgivenBooms > 0,
      result?.outcome,
    ];
  },

  observe(snapshot, now) {
    const { board, tool, stopwatch } = snapshot.context;
    const phase = minesweeperPhase(snapshot);
    const page = snapshot.value[phase];
    return {
      phase,
      notice: page === 'fresh' ? undefined : page,
      width: board.width,
      mines: board.mines,
      cells: marksOf(board),
      tool,
      ms: elapsedMs(stopwatch, now),
    };
  },

  start({ options, ranked = true }) {
    const seen = {};
    let { size, layout } = options;
    let cells, mines, firstCell, chosenFrom, hasLost, hasReported, best;

    const enter = (phase, notice = undefined) => {
      Object.assign(seen, { phase, notice });
      player.dueIn = phase === 'exploding' ? 1200 : null;
    };
    const newGame = () => {
      mines = layout && cellsMarked(layout, '*');
      size = layout
        ? { width: layout[0].length, height: layout.length, mines: mines.length }
        : size;
      cells = Array(size.width * size.height).fill('#');
      [hasLost, hasReported] = [false, false];
      Object.assign(seen, { width: size.width, mines: size.mines, tool: 'dig', ms: 0 });
      enter('ready');
    };
    const isIn = (...phases) => phases.includes(seen.phase);
    const near = (cell) => around(size.width, size.height, cell);
    const cue = (name) => player.says.push({ type: 'cue', cue: name });

    const report = (outcome) => {
      if (hasReported) return;
      hasReported = true;
      const category =
        size.width === 9
          ? 'classic/beginner'
          : `classic/${size.width}x${size.height}-${size.mines}`;
      const counts = outcome === 'won' && ranked && !layout;
      player.says.push({
        type: 'result',
        result: { category, score: seen.ms, outcome, ranked: counts },
      });
      if (!counts || seen.ms >= best?.[category]) return;
      best = { ...best, [category]: seen.ms };
      player.says.push({ type: 'best', best: { category, score: seen.ms, better: 'lower' } });
    };
    const judge = () => {
      const isClear = cells.every((mark, cell) => mines.includes(cell) || /\d/.test(mark));
      const isFlagged = !hasLost && String(cellsMarked(cells, 'F')) === String(mines);
      if (!isClear && !isFlagged) return enter('playing');
      if (isClear) cells = cells.map((mark) => (mark === '#' ? 'F' : mark));
      cue('win');
      report('won');
      enter('won');
    };
    const dig = (targets) => {
      let [opened, exploded] = [0, false];
      const uncover = (cell) => {
        if (cells[cell] !== '#') return;
        if (mines.includes(cell)) return void ([cells[cell], exploded] = ['X', true]);
        cells[cell] = String(near(cell).filter((other) => mines.includes(other)).length);
        opened++;
        if (cells[cell] === '0') near(cell).forEach(uncover);
      };
      targets.forEach(uncover);
      if (opened > 0) cue(opened > 1 ? 'sweep' : 'hit');
      if (!exploded) return judge();
      hasLost = true;
      report('lost');
      cue('boom');
      enter('exploding');
    };

    const steps = {
      'cell.open'({ cell }) {
        if (!isIn('ready', 'playing') || cells[cell] !== '#') return;
        if (mines) return dig([cell]);
        firstCell = cell;
        enter('dealing');
      },
      'cell.flag'({ cell }) {
        if (!isIn('ready', 'playing') || !'#F'.includes(cells[cell])) return;
        cue(cells[cell] === '#' ? 'mark' : 'unmark');
        cells[cell] = cells[cell] === '#' ? 'F' : '#';
        if (isIn('playing')) judge();
      },
      'cell.chord'({ cell }) {
        const marked = near(cell).filter((other) => 'FX'.includes(cells[other]));
        if (isIn('playing') && cells[cell] === String(marked.length)) dig(near(cell));
      },
      'tool.select': ({ tool }) => isIn('ready', 'playing') && (seen.tool = tool),
      'xstate.done.actor.dealer'({ output }) {
        mines = cellsMarked(output, '*');
        dig([firstCell]);
      },
      'xstate.error.actor.dealer': () => enter('ready', 'dealFailed'),
      pause() {
        if (isIn('playing', 'dealing')) enter(isIn('playing') ? 'paused' : 'ready');
      },
      resume: () => isIn('paused') && enter('playing'),
      keepPlaying: () => isIn('lost') && judge(),
      restart: () => isIn('paused', 'won', 'lost') && newGame(),
      'size.browse'() {
        if (!isIn('ready', 'won', 'lost')) return;
        chosenFrom = seen.phase;
        enter('choosing', 'preset');
      },
      'size.customise': () => isIn('choosing') && enter('choosing', 'custom'),
      'size.cancel': () => isIn('choosing') && enter(chosenFrom),
      'size.choose'({ size: wanted }) {
        if (!isIn('choosing') || wanted.mines > 0.36 * wanted.width * wanted.height) return;
        [size, layout] = [wanted, undefined];
        newGame();
      },
      quit: () => enter('closed'),
    };

    const player = {
      says: [],
      dueIn: null,
      view: () => ({ ...seen, cells: cells.join('') }),
      /** For the page's tests, which must know what a loss shows. */
      minesAt: () => mines ?? [],
      hear: (name, event) => (steps[event.type] ?? unknownStep(name))(event),
      elapse: (ms) => isIn('playing') && (seen.ms += ms),
      timeUp: () => enter('lost'),
    };
    newGame();
    return player;
  },
};
