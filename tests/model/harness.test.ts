/** The model-based tests can fail, and say why. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createMachine } from 'xstate';
import * as machines from '../../machines/index.ts';
import { samples, testModel } from '../../src/node/testing.ts';
import { catalogue } from '../../src/viewer/catalogue.ts';
import { readReport } from '../../src/viewer/coverage/report.ts';
import { realActor } from './real-actor.ts';
import { testAndReport } from './report.ts';
import { rulesFor } from './rules/index.ts';

test('a transition that never fires is named', async () => {
  const events = () => ({ 'open with no mine': { type: 'open', mine: false } });
  const { missed } = await testModel(machines.cellMachine, { events, model: rulesFor('cell') });
  expect(missed).toEqual(['cell.new: open [isMine] → cell.boom']);
});

test('a broken rule gives the shortest path, the time in words, and a link that replays it', async () => {
  const machine = machines.memoryGridMachine.provide({ delays: { wrongTime: 999 } });
  const options = { ...samples['memory-grid'], model: rulesFor('memory-grid') };
  const { message } = await testModel(machine, options).catch((error) => error);
  expect(message.split('\n')).toEqual([
    'memory-grid (seeded) failed after: after revealTime → tap an unlit tile → after wrongTime',
    '"after wrongTime" fired at 999 ms, expected at 1,000.',
    'phase is "gameover", expected "wrong"',
    'Replay it, with `npm run charts` running: http://localhost:5173/?charts=memory-grid&scenario=seeded&path=after+revealTime,tap+an+unlit+tile,after+wrongTime',
  ]);
});

test('a failure is reported too, with what each step took', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'gridlight-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const invariant = ({ value }) => expect(value).not.toBe('boom');
  const paths = [{ path: ['flag', 'open with a mine', 'flag', 'open with a mine'] }];
  const options = { ...samples.cell, invariant, paths };
  const { message } = await testAndReport(machines.cellMachine, options, folder).catch((e) => e);

  const [chart] = await readReport(new Blob([readFileSync(join(folder, 'report.json'))]));
  expect(Object.values(chart.transitions)).toEqual([1, 0, 1, 1]);
  expect(chart.failure).toEqual({
    message,
    scenario: 'covered',
    steps: [
      { name: 'flag', taken: ['cell.new: flag → cell.flag'] },
      { name: 'open with a mine', taken: [] },
      { name: 'flag', taken: ['cell.flag: flag → cell.new'] },
      { name: 'open with a mine', taken: ['cell.new: open [isMine] → cell.boom'] },
    ],
    active: ['cell.boom', 'cell'],
  });
});

test('a plain action that throws fails on the real actor', async () => {
  const actions = () => JSON.parse('');
  const states = { a: { on: { go: 'b' } }, b: { after: { 50: { actions } } } };
  const machine = createMachine({ initial: 'a', states });
  await expect(testModel(machine, { system: realActor(machine) })).rejects.toMatchObject({
    path: ['go', 'after 50'],
    cause: expect.any(SyntaxError),
  });
});

test('a machine without rules fails', () => {
  expect(() => rulesFor('chess')).toThrow('tests/model/rules/chess.ts');
});

test('the package offers every chart, and samples for each that it exports by name', () => {
  const exported = Object.values(machines).flatMap((value) => (value.config ? value.id : []));
  const listed = machines.headlessGames.flatMap(({ machine, race }) => [
    machine.id,
    ...(race ? [race.machine.id] : []),
  ]);
  expect(new Set([...exported, ...listed])).toEqual(
    new Set(catalogue.map(({ machine }) => machine.id)),
  );
  expect(Object.keys(samples).sort()).toEqual(exported.sort());
  for (const [id, { machine }] of Object.entries(samples)) expect(machine.id).toBe(id);
});
