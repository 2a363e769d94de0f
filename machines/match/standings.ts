/** Who leads a match. It all follows from times, and never from the order in which news came. */
import { runIn, seated, type MatchContext, type Player } from './context.ts';

export interface Standing {
  readonly player: Player;
  readonly points: number;
  /** From 1. Equal points share a place. */
  readonly place: number;
}

function solvedAt(player: Player, round: number): number {
  const run = runIn(player, round);
  return (run?.isSolved ? run.doneAt : null) ?? Infinity;
}

function firstSolvedAt({ players }: MatchContext, round: number): number {
  return Math.min(...players.map((player) => solvedAt(player, round)));
}

/** Several can be, at the same moment. */
export function isFirst(context: MatchContext, player: Player, round: number): boolean {
  const time = solvedAt(player, round);
  return time < Infinity && time === firstSolvedAt(context, round);
}

/** When this round was decided ahead of its time, or Infinity if it has not been. */
export function decidedAt(context: MatchContext): number {
  const { race, players, round } = context;
  const stops = players.flatMap((player) => {
    const run = runIn(player, round);
    return run ? (run.doneAt ?? player.leftAt ?? Infinity) : [];
  });
  return Math.min(
    race.endsWithFirst ? firstSolvedAt(context, round) : Infinity,
    Math.max(0, ...stops),
  );
}

export function pointsIn(context: MatchContext, player: Player, round: number): number {
  const bonus = isFirst(context, player, round) ? context.race.firstBonus : 0;
  return (runIn(player, round)?.points ?? 0) + bonus;
}

export function pointsOf(context: MatchContext, player: Player): number {
  return player.runs.reduce((sum, { round }) => sum + pointsIn(context, player, round), 0);
}

/** The first to solve it. Once it has closed unsolved, whoever got furthest. */
export function winsRound(context: MatchContext, player: Player, isClosed: boolean): boolean {
  const { round } = context;
  if (!isClosed || firstSolvedAt(context, round) < Infinity) return isFirst(context, player, round);
  const best = Math.max(...seated(context).map((other) => pointsIn(context, other, round)));
  return best > 0 && pointsIn(context, player, round) === best;
}

/** Once a match is over: those who played and stayed to its end. Leaving later changes no place. */
export function standings(context: MatchContext): Standing[] {
  const scored = context.players
    .filter(({ runs, leftAt }) => runs.length > 0 && (leftAt ?? Infinity) > context.closesAt)
    .map((player) => ({ player, points: pointsOf(context, player) }));
  return scored.map((one) => ({
    ...one,
    place: 1 + scored.filter(({ points }) => points > one.points).length,
  }));
}

export function winners(context: MatchContext): Player[] {
  return standings(context).flatMap(({ player, place }) => (place === 1 ? player : []));
}

/** A player's wins, counting the match that is just over. */
export function tallyOf(context: MatchContext, player: Player): number {
  return player.wins + Number(winners(context).includes(player));
}
