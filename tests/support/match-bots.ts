/** Bots of any skill, who see only what a player would, and the matches that they play. */
import { positionOf } from '../../machines/games/minesweeper/questions.ts';
import { analyse } from '../../machines/index.ts';
import { createRandom } from '../../machines/random.ts';
import { Schedule, startMatch } from './match.ts';

/** From one move to the next: `ms`, give or take half. */
export const SKILLS = {
  expert: { ms: { 'memory-grid': 380, minesweeper: 1200 }, span: 8, slips: 0.01 },
  regular: { ms: { 'memory-grid': 500, minesweeper: 1900 }, span: 6, slips: 0.03 },
  beginner: { ms: { 'memory-grid': 700, minesweeper: 3200 }, span: 4, slips: 0.08 },
  random: { ms: { 'memory-grid': 200, minesweeper: 200 }, span: 0, slips: 1 },
};

const PLAYERS = {
  /** Remembers about `span` tiles, and guesses the rest. */
  'memory-grid'({ span, slips }, { anyOf, happens }) {
    let [seen, remembered] = [undefined, []];
    return ({ value, context: { round } }) => {
      if (value === 'reveal' && seen !== round.pattern) {
        seen = round.pattern;
        remembered = seen.filter(() => happens(span / seen.length));
      }
      const untapped = (tiles) => tiles.filter((tile) => !round.found.includes(tile));
      const known = happens(slips) ? [] : untapped(remembered);
      const tile = known[0] ?? anyOf(untapped([...Array(round.size ** 2).keys()]));
      return { type: 'tile.tap', tile };
    };
  },

  /** Digs what the numbers prove to be safe, except when it slips. */
  minesweeper({ slips }, { anyOf, happens }) {
    let proven = [];
    return ({ context: { board } }) => {
      const covered = [...board.cells.keys()].filter((cell) => board.cells[cell] === 'new');
      if (happens(slips)) return { type: 'cell.open', cell: anyOf(covered) };
      proven = proven.filter((cell) => covered.includes(cell));
      if (proven.length === 0) proven = analyse(positionOf(board, 0).view, board.mines).safe;
      return { type: 'cell.open', cell: anyOf(proven) };
    };
  },
};

/** Gives the winning seats, and how long the match took. */
export function playBots(game, skills, seed) {
  const random = createRandom(seed, 1);
  const chance = {
    anyOf: (items) => items[random(0, Math.max(items.length - 1, 0))],
    happens: (share) => random(0, 9999) < share * 10_000,
  };
  const schedule = new Schedule();
  const match = startMatch(game, { seats: skills.length, seed }, schedule);
  skills.forEach((name, seat) => {
    const skill = SKILLS[name];
    const choose = PLAYERS[game](skill, chance);
    const act = () => {
      const board = match.board(seat);
      if (board && board.value !== 'frozen') match.move(seat, choose(board));
      schedule.setTimeout(act, random(skill.ms[game] / 2, skill.ms[game] * 1.5));
    };
    schedule.setTimeout(act, random(0, skill.ms[game]));
  });
  while (!match.has('over')) schedule.step();
  match.actor.stop();
  const winners = match.result().flatMap(([seat, , place]) => (place === 1 ? seat : []));
  return { winners, ms: schedule.time };
}

/**
 * Each player's share of the wins, and each seat's, with a tie split. The players move round one
 * seat after each match.
 */
export function tournament(game, skills, matches) {
  const [byPlayer, bySeat] = [skills.map(() => 0), skills.map(() => 0)];
  const times = [];
  for (let nth = 0; nth < matches; nth++) {
    const playerAt = (seat) => (seat + nth) % skills.length;
    const seated = skills.map((_, seat) => skills[playerAt(seat)]);
    const { winners, ms } = playBots(game, seated, nth);
    times.push(ms);
    for (const seat of winners) {
      byPlayer[playerAt(seat)] += 1 / winners.length / matches;
      bySeat[seat] += 1 / winners.length / matches;
    }
  }
  return { byPlayer, bySeat, medianMs: times.sort((a, b) => a - b)[matches >> 1] };
}
