import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';
import type { KioskEvent } from '../../../machines/kiosk/chart.ts';
import { isOpenAt } from '../../../machines/kiosk/opening-hours.ts';
import type { OpeningHours } from '../../../machines/kiosk/settings.ts';

/** It looks often rather than sleeping until closing time, since the wall clock can jump. */
const CHECK_INTERVAL_MS = 20_000;

export const watchHours: CallbackActorLogic<EventObject, OpeningHours | null> = fromCallback(
  ({ input: hours, sendBack }) => {
    if (!hours) return undefined;
    const check = (): void => {
      const now = new Date();
      const isOpen = isOpenAt(hours, now.getDay(), now.getHours() * 60 + now.getMinutes());
      sendBack({ type: isOpen ? 'venue.open' : 'venue.closed' } satisfies KioskEvent);
    };
    check();
    const timer = setInterval(check, CHECK_INTERVAL_MS);
    return () => {
      clearInterval(timer);
    };
  },
);
