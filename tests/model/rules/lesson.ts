/** The lesson, as docs/minesweeper.md tells it. Cells are `#` covered, `F`, or `.` open. */
import { unknownStep } from './unknown.ts';

const AFTER_FIRST_DIG = ['....#', '....#', '..###', '....#', '....#'].join('');
const MINES = [4, 9, 12, 19];

const marksOf = ({ cells }) =>
  cells.map((state) => ({ new: '#', flag: 'F' })[state] ?? '.').join('');

export const rules = {
  situation: ({ context }) => marksOf(context.board),

  observe: ({ value, context }) => ({
    phase: value.practising ?? value,
    cells: marksOf(context.board),
  }),

  start() {
    let [phase, cells, step, stepsSeen] = ['digging', Array(25).fill('#'), undefined, 0];
    const enter = (next) => {
      phase = next;
      player.dueIn = next === 'asking' ? 10_000 : null;
    };

    const events = {
      'cell.tap'({ cell }) {
        if (phase === 'digging' && cell === 10) {
          cells = [...AFTER_FIRST_DIG];
          return enter('reading');
        }
        if (!['showing', 'asking', 'correcting'].includes(phase) || cells[cell] !== '#') return;
        if (!step.cells.includes(cell)) return enter('correcting');
        cells[cell] = MINES.includes(cell) ? 'F' : '.';
        if (cells.every((mark, at) => mark === '.' || MINES.includes(at))) {
          cells = cells.map((mark) => (mark === '.' ? mark : 'F'));
          enter('finished');
        } else if (step.cells.every((at) => cells[at] !== '#')) enter('thinking');
      },
      next: () => phase === 'reading' && enter('thinking'),
      'xstate.done.actor.adviser'({ output }) {
        [step] = output.proof.steps;
        enter(++stepsSeen > 2 ? 'asking' : 'showing');
      },
      'xstate.error.actor.adviser': () => enter('finished'),
    };
    const player = {
      says: [],
      dueIn: null,
      view: () => ({ phase, cells: cells.join('') }),
      step: () => step,
      hear: (name, event) => (events[event.type] ?? unknownStep(name))(event),
      timeUp: () => enter('showing'),
    };
    return player;
  },
};
