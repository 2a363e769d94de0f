/** The adaptive mode's rules: a staircase of twelve rounds, and the span that it points to. */
import type { RoundShape } from './rules.ts';

export const ROUNDS = 12;

const FIRST_LIT = 3;
const LEAST_LIT = 1;
const SMALLEST_SIZE = 3;
const MOST_LIT_SHARE = 0.4;
/** Even an easy pattern is sometimes fumbled, and one slip must not drag the span down. */
const EASY_HIT_CHANCE = 0.97;

/** For each round played, whether every lit tile was found. */
export type Hits = readonly boolean[];

export interface PlayedRound {
  readonly lit: number;
  readonly hit: boolean;
}

export function isComplete(hits: Hits): boolean {
  return hits.length === ROUNDS;
}

/** Until the first miss a hit adds two, or a strong player would spend every round climbing. */
function litAfter(hits: Hits): number {
  return hits.reduce((lit, hit, index) => {
    if (!hit) return Math.max(lit - 1, LEAST_LIT);
    return lit + (hits.slice(0, index).includes(false) ? 1 : 2);
  }, FIRST_LIT);
}

/** A flawless run ends on 25 tiles, which just fit 8×8. */
export function shapeAfter(hits: Hits): RoundShape {
  return shapeFor(litAfter(hits));
}

export function shapeFor(lit: number): RoundShape {
  return { size: Math.max(Math.ceil(Math.sqrt(lit / MOST_LIT_SHARE)), SMALLEST_SIZE), lit };
}

export function playedRounds(hits: Hits): PlayedRound[] {
  return hits.map((hit, index) => ({ lit: litAfter(hits.slice(0, index)), hit }));
}

/**
 * The pattern size that the player gets right about half the time: the whole number under which
 * these rounds are likeliest. It is never more than the largest pattern that they completed.
 */
export function spanOf(hits: Hits): number {
  const rounds = playedRounds(hits);
  const largestHit = Math.max(0, ...rounds.filter(({ hit }) => hit).map(({ lit }) => lit));
  const likelihoods = Array.from({ length: largestHit + 1 }, (_, span) => likelihood(rounds, span));
  return likelihoods.indexOf(Math.max(...likelihoods));
}

function likelihood(rounds: readonly PlayedRound[], span: number): number {
  return rounds.reduce((product, { lit, hit }) => {
    const hitChance = EASY_HIT_CHANCE / (1 + Math.exp(lit - span));
    return product * (hit ? hitChance : 1 - hitChance);
  }, 1);
}
