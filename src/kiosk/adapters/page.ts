/** The browser page as the kiosk needs it: no habits of its own, and honest about being hidden. */
import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate';
import type { KioskEvent } from '../../../machines/kiosk/chart.ts';

export const watchPage: CallbackActorLogic<EventObject> = fromCallback(({ sendBack }) => {
  const check = (): void => {
    if (document.hidden) sendBack({ type: 'page.hidden' } satisfies KioskEvent);
  };
  check();
  document.addEventListener('visibilitychange', check);
  return () => {
    document.removeEventListener('visibilitychange', check);
  };
});

/** Stops the menus, drags and zooms that CSS cannot. */
export function suppressBrowserGestures(): void {
  const prevent = (event: Event): void => {
    event.preventDefault();
  };
  // `gesturestart` is Safari's pinch, and Ctrl with the wheel is a touchpad's.
  for (const type of ['contextmenu', 'dragstart', 'gesturestart']) addEventListener(type, prevent);
  addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) prevent(event);
    },
    { passive: false },
  );
  // A pressed button must not keep the focus, or the next Enter would press it again.
  addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && event.target.closest('button')) prevent(event);
  });
}
