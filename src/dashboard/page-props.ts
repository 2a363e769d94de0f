import type { ActorRefFrom } from 'xstate';
import type { leaderboardMachine } from '../../machines/scores/leaderboard/chart.ts';
import type { ScoredGame } from '../scores/scoreboard.ts';
import type { PageRequest } from './request.ts';

export interface PageProps extends Pick<PageRequest, 'language' | 'problem'> {
  leaderboard: ActorRefFrom<typeof leaderboardMachine>;
  games: readonly ScoredGame[];
}
