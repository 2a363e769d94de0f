import { paceOf, type Category, type Ranking } from '../../machines/game.ts';
import type { Language, Localised } from '../locales/language.ts';
import { commonMessages } from '../locales/messages.ts';

/** What a game tells those who show its scores. */
export interface Scoreboard {
  ranking: Ranking;
  /** The name of each part of a category, such as `classic` and `expert`. */
  names: Localised<Readonly<Record<string, string>>>;
  scoreText: (score: number, category: Category, language: Language) => string;
}

export interface ScoredGame {
  name: string;
  messages: Localised<{ title: string }>;
  scoreboard: Scoreboard;
}

export function categoryText(
  { scoreboard }: ScoredGame,
  category: Category,
  language: Language,
): string {
  const { plain, relaxed } = paceOf(category);
  const names = plain.split('/').map((part) => scoreboard.names[language][part] ?? part);
  return [...names, ...(relaxed ? [commonMessages[language].access.relaxed] : [])].join(' · ');
}
