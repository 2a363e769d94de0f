/** An entry of the log, in words. */
import type { Say } from '../../locales/say.ts';
import type { Change } from '../../protocol/staff.ts';

export function changeText({ action, kiosk, detail = '', version = 0 }: Change, say: Say): string {
  const name = kiosk ?? say('dashboard.allKiosks');
  const text = say(`dashboard.changes.${action}`, { name, detail, version });
  return action === 'settings' && detail ? `${text} (${detail})` : text;
}

export function whoText({ who }: Change, say: Say): string {
  return who || say('dashboard.byCommand');
}
