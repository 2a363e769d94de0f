import { LANGUAGE_NAMES, type Language } from '../../i18n/language.ts';

export function timeText(time: number | string, language: Language): string {
  return new Date(time).toLocaleString(LANGUAGE_NAMES[language].tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });
}
