import { expect } from '@playwright/test';
import { dealPuzzle, openingBoard } from '../../../machines/games/minesweeper/race/rules.ts';
import { deriveSeed } from '../../../machines/random.ts';
import { symmetryAt } from '../../../machines/symmetry.ts';
import type { Kiosk } from './kiosk.ts';

export const LOOK_MS = 1200;
export const REST_MS = 2000;

/** Where a seat's mines lie in the first match of a seed. */
export function minesAt(seed: number, seat: number): number[] {
  const { contents } = openingBoard(dealPuzzle(deriveSeed(seed, 0)), symmetryAt(seat));
  return contents.flatMap((content, cell) => (content < 0 ? cell : []));
}

/** A match on the page, as its players meet it. */
export class Match {
  readonly kiosk: Kiosk;

  constructor(kiosk: Kiosk) {
    this.kiosk = kiosk;
  }

  get seats() {
    return this.kiosk.page.locator('[data-seat]');
  }

  seat(seat: number) {
    return this.kiosk.page.locator(`[data-seat="${seat}"]`);
  }

  cell(seat: number, cell: number) {
    return this.seat(seat).getByRole('gridcell').nth(cell);
  }

  button(seat: number, name: string | RegExp) {
    return this.seat(seat).getByRole('button', { name, exact: true });
  }

  async press(seat: number, name: string | RegExp) {
    await this.kiosk.tap(this.button(seat, name));
  }

  join(...seats: number[]) {
    return this.kiosk.fingers.tapTogether(
      seats.map((seat) => this.seat(seat).getByRole('button').first()),
    );
  }

  cellsThatAre(seat: number, kind: string): Promise<number[]> {
    return this.seat(seat)
      .getByRole('gridcell')
      .evaluateAll(
        (cells, wanted) => cells.flatMap((cell, at) => (cell.dataset.cell === wanted ? at : [])),
        kind,
      );
  }

  async scores() {
    return (await this.kiosk.stat('score').allTextContents()).map(Number);
  }

  winners() {
    return this.kiosk.page
      .locator('[data-winner]')
      .evaluateAll((seats) => seats.map((seat) => Number(seat.dataset.seat)));
  }

  async expectPhase(phase: string) {
    await expect(this.kiosk.page.locator('[data-match]')).toHaveAttribute('data-match', phase);
  }

  /** Each seat's `data-state`, for those that are taken. */
  async expectStates(...states: string[]) {
    const read = () => this.kiosk.game.evaluateAll((all) => all.map((one) => one.dataset.state));
    await expect.poll(read).toEqual(states);
  }

  /** All in one report of the panel. Each is a seat and a cell. */
  async tapTogether(taps: [seat: number, cell: number][]) {
    await this.kiosk.fingers.tapTogether(taps.map(([seat, cell]) => this.cell(seat, cell)));
    await this.kiosk.caughtUp();
  }

  async tap(seat: number, ...cells: number[]) {
    for (const cell of cells) await this.tapTogether([[seat, cell]]);
  }

  /** Reads each seat's pattern, and waits until it may be tapped. */
  async memorise() {
    await this.kiosk.page.locator('[data-cell="lit"]').first().waitFor();
    const seats = [...Array(await this.seats.count()).keys()];
    const read = (kind) => Promise.all(seats.map((seat) => this.cellsThatAre(seat, kind)));
    const [lit, unlit] = [await read('lit'), await read('empty')];
    await this.kiosk.wait(LOOK_MS);
    return { lit, unlit };
  }

  /** Plays a round in which one seat finds everything, and each other finds `seat` tiles fewer. */
  async playRound(winner: number) {
    const { lit, unlit } = await this.memorise();
    await this.tapTogether(lit[winner].map((cell) => [winner, cell]));
    for (const [seat, cells] of lit.entries()) {
      if (seat === winner || cells.length === 0) continue;
      await this.tapTogether(
        [...cells.slice(seat + 1), unlit[seat][0]].map((cell) => [seat, cell]),
      );
    }
  }

  async safeCells(seed: number, seat: number) {
    const mines = minesAt(seed, seat);
    return (await this.cellsThatAre(seat, 'new')).filter((cell) => !mines.includes(cell));
  }

  /** Digs a Minesweeper board until only so many safe cells are covered. */
  async digDownTo(left: number, seed: number, seat: number) {
    const mines = minesAt(seed, seat);
    const isNumber = (cell) =>
      mines.some(
        (mine) =>
          Math.abs((mine % 9) - (cell % 9)) <= 1 &&
          Math.abs(Math.floor(mine / 9) - Math.floor(cell / 9)) <= 1,
      );
    for (;;) {
      const safe = await this.safeCells(seed, seat);
      if (safe.length <= left) return safe;
      // Floods first, since one could take the last cells with it.
      await this.tap(seat, safe.find((cell) => !isNumber(cell)) ?? safe[0]);
    }
  }
}
