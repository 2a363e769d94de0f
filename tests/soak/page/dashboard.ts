/** A real dashboard would refuse the soak's pace. This one takes every upload, and has no boards. */
import { CHECK_IN_PATH, LEADERBOARDS_PATH, RESULTS_PATH } from '../../../src/protocol/dashboard.ts';

const ANSWERS = {
  [RESULTS_PATH]: { refused: [] },
  [CHECK_IN_PATH]: { removed: [], usageTaken: true },
  // The kiosk then reads its own.
  [LEADERBOARDS_PATH]: {},
};

export function installDashboard(): void {
  const realFetch = fetch.bind(window);
  window.fetch = (address, request) => {
    const path = Object.keys(ANSWERS).find((one) => String(address).includes(one));
    return path ? Promise.resolve(Response.json(ANSWERS[path])) : realFetch(address, request);
  };
}
