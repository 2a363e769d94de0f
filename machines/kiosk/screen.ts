/** What a kiosk snapshot means to those who show it. */
import { SCREENS, type KioskSnapshot } from './chart.ts';
import { statusOf, type ScoreStatus } from './score-writes.ts';

export type { ScoreStatus };

export type Screen = (typeof SCREENS)[number] | 'loading';

/** As `data-screen` gives it. */
export function kioskScreen(kiosk: KioskSnapshot): Screen {
  return SCREENS.find((screen) => kiosk.hasTag(screen)) ?? 'loading';
}

/** Whether the running game's latest score is safely stored, once it has one. */
export function scoreStatus({ context }: KioskSnapshot): ScoreStatus | undefined {
  return statusOf(context.latestWrites);
}
