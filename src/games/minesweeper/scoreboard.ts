import { minesweeperRanking } from '../../../machines/games/minesweeper/ranking.ts';
import type { Scoreboard } from '../../scores/scoreboard.ts';
import { formatSeconds, messages } from './messages.ts';

const { en, zh } = messages;

export const scoreboard: Scoreboard = {
  ranking: minesweeperRanking,
  names: { en: { ...en.modes, ...en.presets }, zh: { ...zh.modes, ...zh.presets } },
  scoreText: (ms, _, language) => messages[language].seconds(formatSeconds(ms)),
};
