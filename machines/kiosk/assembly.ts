import { staffMachine } from '../staff/chart.ts';
import { kioskMachine as chart } from './chart.ts';

/** The kiosk with its staff chart built in. The page fetches that chart only for staff. */
export const kioskMachine: typeof chart = chart.provide({ actors: { staff: staffMachine } });
