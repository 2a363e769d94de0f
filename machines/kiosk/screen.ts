/** What a kiosk snapshot means to those who show it. */
import type { KioskSnapshot } from './chart.ts';

export type Screen =
  'loading' | 'attract' | 'closed' | 'menu' | 'game' | 'scores' | 'problem' | 'staff';

/** As `data-screen` gives it. */
export function kioskScreen(kiosk: KioskSnapshot): Screen {
  if (kiosk.matches('resting')) return kiosk.matches({ resting: 'closed' }) ? 'closed' : 'attract';
  const screens = ['menu', 'game', 'scores', 'problem', 'staff'] as const;
  return screens.find((screen) => kiosk.matches({ visit: { screen } })) ?? 'loading';
}

export function isWarning(kiosk: KioskSnapshot): boolean {
  return kiosk.matches({ visit: { presence: 'warning' } });
}

export function isAccessOpen(kiosk: KioskSnapshot): boolean {
  return kiosk.matches({ visit: { access: 'open' } });
}

export function isExplained(kiosk: KioskSnapshot): boolean {
  return kiosk.matches({ visit: { screen: { game: 'explained' } } });
}

export type ScoreStatus = 'saving' | 'saved' | 'failed';

/** Whether the running game's scores are safely stored, once it has any. */
export function scoreStatus({ context: { scores } }: KioskSnapshot): ScoreStatus | undefined {
  if (scores.sent === 0) return undefined;
  if (scores.failed) return 'failed';
  return scores.stored < scores.sent ? 'saving' : 'saved';
}
