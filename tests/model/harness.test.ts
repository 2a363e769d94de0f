/** The model-based tests can fail, and say why. */
import { expect, test } from 'vitest';
import { memoryGridSamples } from '../../machines/games/memory-grid/samples.ts';
import { cellSamples } from '../../machines/games/minesweeper/samples.ts';
import { checkModel } from './check.ts';
import { rulesFor } from './rules/index.ts';

test('a transition that never fires is named', () => {
  const events = () => ({ 'open with no mine': { type: 'open', mine: false } });
  expect(checkModel({ ...cellSamples, events }, rulesFor('cell')).untaken).toEqual([
    'cell.new: open [isMine] → cell.boom',
  ]);
});

test('a broken rule gives the shortest path, and a link that replays it', () => {
  const machine = memoryGridSamples.machine.provide({ delays: { wrongTime: 999 } });
  expect(() => checkModel({ ...memoryGridSamples, machine }, rulesFor('memory-grid'))).toThrow(
    /after: after revealTime → tap an unlit tile → after wrongTime\n.*\?charts=memory-grid&scenario=seeded&path=after\+revealTime,tap\+an\+unlit\+tile,after\+wrongTime\n/,
  );
});

test('a machine without rules fails', () => {
  expect(() => rulesFor('chess')).toThrow('tests/model/rules/chess.ts');
});
