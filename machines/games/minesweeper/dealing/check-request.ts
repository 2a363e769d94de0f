import type { DealRequest } from '../deal.ts';
import { ImpossibleBoardError } from '../errors.ts';
import { sizeProblem } from '../sizes.ts';

function refuse(what: string, value: unknown, range = ''): never {
  throw new ImpossibleBoardError(`${what} must be a whole number${range}, not ${String(value)}.`);
}

/** Throws `ImpossibleBoardError`, naming the first figure that no game could have. */
export function checkRequest(request: DealRequest): void {
  const problem = sizeProblem(request);
  if (problem) {
    refuse(problem.figure, request[problem.figure], ` from ${problem.min} to ${problem.max}`);
  }
  // Callers in plain JavaScript may leave it out.
  const start = request.start as Partial<DealRequest['start']> | undefined;
  for (const [what, value, length] of [
    ['start row', start?.[0], request.height],
    ['start column', start?.[1], request.width],
  ] as const) {
    if (value === undefined || !Number.isInteger(value) || value < 0 || value >= length) {
      refuse(what, value, ` from 0 to ${length - 1}`);
    }
  }
  if (!Number.isInteger(request.seed)) refuse('seed', request.seed);
}
