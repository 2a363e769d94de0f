/** The line of words at a seat, and what is pinned over its board. */
import type { MatchSnapshot } from '../../machines/match/chart.ts';
import type { Player } from '../../machines/match/context.ts';
import { isFirst, winners, winsRound } from '../../machines/match/standings.ts';
import type { Say } from '../locales/say.ts';
import { signatureText } from '../scores/scoreboard.ts';
import { signatureAt } from './signatures.ts';

/** Undefined while the game's own prompt should show. */
export function statusOf(
  match: MatchSnapshot,
  player: Player,
  hasBoard: boolean,
  say: Say,
): string | undefined {
  const { round, race } = match.context;
  if (match.hasTag('paused')) return say('common.paused');
  if (match.hasTag('waiting')) return say('match.waiting');
  if (match.hasTag('countingDown')) return say('match.getReady');
  if (match.hasTag('over')) return outcomeFor(player, winners(match.context), say);
  if (hasBoard) return undefined;
  return say(round < race.rounds - 1 ? 'match.nextRound' : 'match.nextMatch');
}

function outcomeFor(player: Player, all: readonly Player[], say: Say): string {
  const [winner, another] = all;
  if (!winner) return say('match.nextMatch');
  if (all.includes(player)) return say(another ? 'match.sharedWin' : 'match.youWin');
  if (another) return say('match.tie');
  return say('match.otherWins', { name: signatureText(signatureAt(winner.seat), say) });
}

/** What a round's winner is told, from the moment that it is known. */
export function praiseFor(match: MatchSnapshot, player: Player, say: Say): string | undefined {
  const { context } = match;
  const { round, race } = context;
  if (!winsRound(context, player, match.hasTag('roundOver'))) return undefined;
  if (race.firstBonus > 0 && isFirst(context, player, round)) {
    return say('match.first', { points: race.firstBonus });
  }
  return race.rounds > 1 ? say('match.roundWon') : outcomeFor(player, winners(context), say);
}
