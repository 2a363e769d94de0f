import type { UsageHour } from '../../machines/scores/entries.ts';
import type { Language } from '../locales/language.ts';
import { CSV_START, csvLine } from './csv.ts';
import { usageMessages } from './usage-messages.ts';

export function usageCsv(
  usage: readonly (UsageHour & { kiosk: string })[],
  language: Language,
): string {
  const rows = usage.map(({ kiosk, day, hour, visits, games, playMs }) =>
    csvLine([kiosk, day, hour, visits, games, Math.round(playMs / 1000)]),
  );
  return CSV_START + csvLine(usageMessages[language].columns) + rows.join('');
}
