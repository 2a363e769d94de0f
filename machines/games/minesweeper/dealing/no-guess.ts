/**
 * Deals a board that can be cleared without a guess. Start reading the dealer here.
 *
 * It draws a random board, plays it by logic alone (deduce.ts, search.ts), and keeps the first that
 * it clears. So every board that passes is equally likely, which keeps ranked games fair. A dense
 * custom size hardly ever passes, so after a while its mines are moved instead, wherever play gets
 * stuck (move-mines.ts).
 */
import { createRandom, type Random } from '../../../random.ts';
import { checkRequest, type DealRequest } from '../deal.ts';
import { SearchBudgetError } from '../errors.ts';
import { presetOf } from '../sizes.ts';
import type { Reasoning } from '../solver/proof.ts';
import { createField, layoutOf, restart, type Field } from './field.ts';
import { moveMines } from './move-mines.ts';
import { deduceAndSearch } from './search.ts';
import { deduce } from './deduce.ts';

export interface NoGuessBoard {
  layout: string[];
  /** The simplest reasoning with which the whole board can be cleared. */
  needs: Reasoning;
}

/** The steps after which a deal is given up. */
const DEALING_BUDGET = 30_000_000;
/** The steps that a custom size spends on drawing random boards, before it moves mines. */
const DRAWING_BUDGET = 25_000;
/** Moving mines can pack them into a clump that never clears, so it starts afresh this often. */
const MOVING_ROUNDS = 50;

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
  // `first` is dealt as a custom 6×6 board is, so that a seed repeats the boards of either.
  const onlyDraws = preset !== undefined && preset !== 'first';
  const random = createRandom(seed);
  const field = createField(request);

  for (let round = 0; field.steps < budget; round++) {
    const isDrawing = onlyDraws || field.steps < DRAWING_BUDGET;
    if (isDrawing || round % MOVING_ROUNDS === 0) draw(field, random);
    else moveMines(field, random);
    // Beginner boards, and boards with moved mines, never need more than two clues at a time.
    const needs = isDrawing && preset !== 'beginner' ? deduceAndSearch(field) : deduce(field);
    if (needs) return { layout: layoutOf(field), needs };
  }
  throw new SearchBudgetError(
    `No ${width}×${height} board with ${mines} mines that needs no guess was found in ${budget} steps.`,
  );
}
