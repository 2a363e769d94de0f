import { readChoice, readText, refuse } from '../../address/parameters.ts';
import type { Chart } from './chart.ts';

export interface ViewerRequest {
  chart: Chart;
  /** Absent for the live view. */
  simulation?: { scenario: string; path: readonly string[] };
}

/** Reads the viewer's parameters and removes them, leaving those meant for the kiosk. */
export function takeViewerRequest(
  parameters: URLSearchParams,
  charts: readonly Chart[],
): ViewerRequest {
  const ids = charts.map(({ id }) => id);
  const named = readText(parameters, 'charts') ? readChoice(parameters, 'charts', ids) : undefined;
  const chart =
    charts.find(({ id }) => id === (named ?? parameters.get('game'))) ??
    charts.find(({ View }) => View) ??
    refuse((say) => say.missingParameter('charts'));

  const scenarios = Object.keys(chart.scenarios);
  const scenario = readChoice(parameters, 'scenario', scenarios);
  const path = readText(parameters, 'path')?.split(',').filter(Boolean);
  for (const name of ['charts', 'scenario', 'path']) parameters.delete(name);

  if (scenario === undefined && !path) return { chart };
  return { chart, simulation: { scenario: scenario ?? scenarios[0] ?? '', path: path ?? [] } };
}
