import { describe, expect, it } from 'vitest';
import { dealClassic, type DealRequest } from '../../machines/games/minesweeper/deal.ts';
import { dealNoGuess } from '../../machines/games/minesweeper/dealing/no-guess.ts';
import { deduceAndSearch } from '../../machines/games/minesweeper/dealing/search.ts';
import { sizeOfLayout } from '../../machines/games/minesweeper/layout.ts';
import { maxMines, PRESETS, type BoardSize } from '../../machines/games/minesweeper/sizes.ts';
import { REASONINGS, type Reasoning } from '../../machines/games/minesweeper/solver/proof.ts';
import boards from '../fixtures/no-guess-boards.json';
import { fieldOf, hardestHint } from './judge.ts';
import { requestsFor } from './requests.ts';

/** Checks that hints clear each board, and that the hardest is the one named. Gives those names. */
function checkDeals(requests: readonly DealRequest[]): Set<Reasoning> {
  const named = requests.map((request) => {
    const { layout, needs } = dealNoGuess(request);
    expect(sizeOfLayout(layout).mines).toBe(request.mines);
    expect(hardestHint(layout, request.start), JSON.stringify(request)).toBe(needs);
    return needs;
  });
  return new Set(named);
}

function dealersVerdict(
  layout: readonly string[],
  start: DealRequest['start'],
): Reasoning | undefined {
  return deduceAndSearch(fieldOf(layout, start));
}

describe('a no-guess board is cleared by hints, and names the hardest', () => {
  it('on beginner, with at most two clues at a time', () => {
    expect(checkDeals(requestsFor(PRESETS.beginner, 150))).toEqual(new Set(['single', 'pair']));
  });

  it.each([
    ['intermediate', PRESETS.intermediate, 12],
    ['expert', PRESETS.expert, 5],
    ['expert on end', { width: 16, height: 30, mines: 99 }, 2],
    ['wide', PRESETS.wide, 2],
  ])('on %s', (_name, size: BoardSize, boards) => {
    checkDeals(requestsFor(size, boards));
  });

  it('on small custom boards, which need every kind of reasoning', () => {
    const requests = requestsFor({ width: 8, height: 7, mines: 14 }, 150);
    expect(checkDeals(requests)).toEqual(new Set(REASONINGS));
  });

  it('on the smallest and densest board, from every cell', () => {
    const size = { width: 5, height: 5, mines: 9 };
    checkDeals(
      Array.from({ length: 25 }, (_, seed) => ({
        ...size,
        start: [Math.floor(seed / 5), seed % 5],
        seed,
      })),
    );
  });

  it.each([
    [5, 50],
    [50, 5],
    [12, 12],
    [30, 16],
  ])('on %i×%i at its densest, from a corner and from the middle', (width, height) => {
    const size = { width, height, mines: maxMines({ width, height }) };
    checkDeals([
      { ...size, start: [height - 1, 0], seed: 1 },
      { ...size, start: [height >> 1, width >> 1], seed: 2 },
    ]);
  });
});

describe('the dealer’s own reasoning', () => {
  it('passes the largest and densest boards again when it plays them afresh', () => {
    for (const request of requestsFor({ width: 50, height: 50, mines: 900 }, 10)) {
      const { layout, needs } = dealNoGuess(request);
      expect(dealersVerdict(layout, request.start)).toBe(needs);
    }
  });

  it('passes and fails the same small boards as the exact solver', () => {
    for (const request of requestsFor({ width: 6, height: 5, mines: 7 }, 400)) {
      const layout = dealClassic(request);
      expect(dealersVerdict(layout, request.start)).toBe(hardestHint(layout, request.start));
    }
  });

  it('names what Tatham’s boards need, but for two that are beyond its search', () => {
    const names = ['one clue', 'two clues', 'several clues', 'mine count'];
    const unsolved = boards.filter(({ rows, start: [row, column], needs }) => {
      const verdict = dealersVerdict(rows, [row, column]);
      if (verdict) expect(verdict).toBe(REASONINGS[names.indexOf(needs)]);
      return !verdict;
    });
    expect(unsolved.map(({ needs }) => needs)).toEqual(['mine count', 'several clues']);
  });
});
