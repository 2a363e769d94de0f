import { paceOf, type Category, type Ranking } from '../../machines/game.ts';
import type { Language, Localised } from '../locales/language.ts';
import { commonMessages } from '../locales/messages.ts';

/** How a game's scores are put into words. */
export interface Scoreboard {
  /** The name of each part of a category, such as `classic` and `expert`. */
  names: Localised<Readonly<Record<string, string>>>;
  scoreText: (score: number, category: Category, language: Language) => string;
}

export interface ScoredGame {
  name: string;
  messages: Localised<{ title: string }>;
  ranking: Ranking;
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
