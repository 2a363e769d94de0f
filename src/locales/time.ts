import { LANGUAGE_NAMES, type Language } from './language.ts';

export function timeText(
  time: number | string,
  language: Language,
  dateStyle: 'medium' | 'short' = 'medium',
): string {
  return new Date(time).toLocaleString(LANGUAGE_NAMES[language].tag, {
    dateStyle,
    timeStyle: 'short',
    hourCycle: 'h23',
  });
}
