import { createRandom, type Random } from '../../../random.ts';
import type { DealRequest } from '../deal.ts';
import { SearchBudgetError } from '../errors.ts';
import { presetOf } from '../sizes.ts';
import type { Reasoning } from '../solver/proof.ts';
import { checkRequest } from './check-request.ts';
import { createField, layoutOf, restart, type Field } from './field.ts';
import { moveMines } from './move-mines.ts';
import { sweepAndSearch } from './search.ts';
import { sweep } from './sweep.ts';

export interface NoGuessBoard {
  layout: string[];
  /** The simplest reasoning with which the whole board can be cleared. */
  needs: Reasoning;
}

/** The steps after which a deal is given up. */
const DEALING_BUDGET = 30_000_000;
/** The steps that a custom size spends on whole boards, before it moves mines. */
const DRAWING_BUDGET = 25_000;
/** Mending can pack the mines into a knot that it never undoes, so it starts over this often. */
const MENDING_ROUNDS = 50;

/** Lays the mines afresh, every layout being equally likely. */
function draw(field: Field, random: Random): void {
  const { candidates, isMine, request } = field;
  isMine.fill(0);
  for (let left = request.mines; left > 0;) {
    const spot = candidates[random(0, candidates.length - 1)] ?? 0;
    if (!isMine[spot]) left--;
    isMine[spot] = 1;
  }
  restart(field);
}

/** Deals a board that can be cleared from `start` without a guess. */
export function dealNoGuess(request: DealRequest, budget = DEALING_BUDGET): NoGuessBoard {
  checkRequest(request);
  const { width, height, mines, seed } = request;
  const preset = presetOf(request) ?? presetOf({ width: height, height: width, mines });
  const random = createRandom(seed);
  const field = createField(request);

  for (let round = 0; field.steps < budget; round++) {
    const isDrawing = preset !== undefined || field.steps < DRAWING_BUDGET;
    if (isDrawing || round % MENDING_ROUNDS === 0) draw(field, random);
    else moveMines(field, random);
    const needs = isDrawing && preset !== 'beginner' ? sweepAndSearch(field) : sweep(field);
    if (needs) return { layout: layoutOf(field), needs };
  }
  throw new SearchBudgetError(
    `No ${width}×${height} board with ${mines} mines that needs no guess was found in ${budget} steps.`,
  );
}
