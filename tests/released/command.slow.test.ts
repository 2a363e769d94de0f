/** The command, as installed services, scripts and monitors use it. */
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { startCommand } from '../support/serve.ts';
import { expectKept, fixture, scratchFolder } from './support.ts';

/** Installed services start it by this path. */
const CLI_PATH = 'dist/src/node/cli.js';
const CLI = fileURLToPath(new URL(`../../${CLI_PATH}`, import.meta.url));

const SETTINGS = {
  title: 'Science Hall',
  language: 'zh',
  games: ['minesweeper', 'memory-grid'],
  idleSeconds: 60,
  volume: 40,
  screenInches: 21.5,
  showCharts: false,
  openingHours: {
    mon: [],
    tue: ['09:00-17:00'],
    wed: ['09:00-17:00'],
    thu: ['09:00-17:00'],
    fri: ['09:00-17:00'],
    sat: ['10:00-12:30', '13:30-18:00'],
    sun: ['10:00-12:30', '13:30-18:00'],
  },
  restartAt: '04:15',
  dashboard: 'https://scores.example.org/',
};
const SECRETS = { staffPin: '0482', dashboardToken: 'aaaa-bbbb-cccc-dddd-eeee' };

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function write(name: string, text: string, mode = 0o644): string {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

function run(...words: string[]) {
  return spawnSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });
}

const config = write('every-key.json', fixture('settings-v1.jsonc'));

test('the package names the command by its released path', () => {
  const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect(manifest.bin.gridlight).toBe(CLI_PATH);
  expect(run('--version').stdout.trim()).toBe(manifest.version);
});

test.each([
  [
    '',
    '-V --version -h --help --port --config --data-dir --browser serve check-config install-service dashboard help',
  ],
  ['serve', '--port --config --data-dir'],
  ['install-service', '--port --config --data-dir --browser --user --root --dry-run'],
  ['dashboard', '--port --host --data-dir --database --staff-password-file --trust-proxy token'],
  ['dashboard token', 'issue revoke list'],
])('“gridlight %s” keeps its flags and commands', (command, names) => {
  const { status, stdout } = run(...command.split(' ').filter(Boolean), '--help');
  const listed = [...stdout.matchAll(/^ {2}(?:(-\w), )?([\w-]+)/gm)].flatMap((row) => row.slice(1));
  expect(status).toBe(0);
  expectKept(names.split(' '), listed, 'from the help');
});

test('install-service writes a unit that starts that path, and a policy', () => {
  const root = join(folder, 'image');
  const browser = '/usr/bin/chromium';
  expect(run('install-service', '--root', root, '--browser', browser).status).toBe(0);
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const unit = read('etc/systemd/system/gridlight.service');
  expect(unit).toMatch(/^ExecStart=.*dist\/src\/node\/cli\.js.*\/var\/lib\/gridlight/m);
  expect(unit).toContain('User=gridlight\n');
  expect(read('etc/chromium/policies/managed/gridlight.json')).toContain('127.0.0.1:4870');
});

describe('check-config', () => {
  test('reads every released key, and prints no secret', () => {
    const { status, stdout, stderr } = run('check-config', config);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(JSON.parse(stdout)).toMatchObject(SETTINGS);
    for (const secret of Object.values(SECRETS)) expect(stdout).not.toContain(secret);
  });

  test('gives the released defaults', () => {
    const { status, stdout } = run('check-config', write('empty.json', '{}'));
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      title: 'Gridlight',
      language: 'auto',
      games: null,
      idleSeconds: 90,
      volume: 70,
      screenInches: null,
      showCharts: true,
      openingHours: null,
      restartAt: '03:30',
      dashboard: null,
    });
  });

  test.each([
    ['a wrong value', write('wrong.json', '{ "volume": 101 }'), 'volume'],
    ['a misspelt key', write('misspelt.json', '{ "idleSecond": 60 }'), 'idleSeconds'],
    ['broken JSON', write('broken.json', '{ "volume": '), /line 1/i],
    ['a missing file', join(folder, 'missing.json'), 'missing.json'],
  ])('exits with 1 for %s', (_, file, cause) => {
    const { status, stdout, stderr } = run('check-config', file);
    expect(status).toBe(1);
    expect(stderr).toMatch(cause);
    expect(JSON.parse(stdout)).toMatchObject({ volume: 70, idleSeconds: 90 });
  });
});

const HEALTH = {
  version: expect.any(String),
  build: expect.stringMatching(/./),
  uptimeSeconds: expect.any(Number),
  restarts: 0,
  lastBackup: null,
  settingsProblems: [],
};

function start(words: string[], env = process.env) {
  const options = ['--port', '0', '--config', config, '--data-dir', join(folder, 'data')];
  return startCommand([process.execPath, CLI, ...words, ...options], { env });
}

describe('serve', () => {
  let server;
  const ask = (path, request?) => fetch(server.address + path, request);
  beforeAll(async () => void (server = await start(['serve'])));
  afterAll(() => server.stop());

  test('serves the page, and a schema with every key', async () => {
    expect((await ask('')).headers.get('Content-Type')).toContain('text/html');
    const { properties } = await (await ask('settings.schema.json')).json();
    expectKept(Object.keys({ ...SETTINGS, ...SECRETS }), Object.keys(properties), 'keys');
  });

  test('gives the settings to anyone, and the secrets to its own page', async () => {
    const own = await ask('gridlight.json', { headers: { 'Sec-Fetch-Site': 'same-origin' } });
    expect(own.headers.has('X-Gridlight-Launcher')).toBe(true);
    expect(await own.json()).toMatchObject({ values: SETTINGS, secrets: SECRETS, problems: [] });
    expect((await (await ask('gridlight.json')).json()).secrets).toEqual({});
  });

  test('is healthy once it has heard a heartbeat', async () => {
    const before = await ask('health');
    expect([before.status, await before.json()]).toMatchObject([503, { ...HEALTH, ok: false }]);
    const beat = await ask('api/heartbeat', { method: 'POST', body: '{"idle":true}' });
    expect(await beat.json()).toMatchObject({
      health: { ...HEALTH, ok: true },
      wantsBackup: false,
    });
    const after = await ask('health');
    expect([after.status, await after.json()]).toMatchObject([200, { ...HEALTH, ok: true }]);
  });
});

test.runIf(process.platform === 'linux')(
  'the launcher keeps its own page’s backups',
  async ({ onTestFinished }) => {
    // In the browser's place: a script that notes its arguments, and stays.
    const browser = write(
      'browser',
      '#!/bin/sh\necho "$*" > "$0.args"\nexec tail -f "$0"\n',
      0o755,
    );
    const launcher = await start(['--browser', browser], { ...process.env, DISPLAY: 'unused' });
    onTestFinished(() => launcher.stop());
    const token = await vi.waitFor(
      () => /#kiosk=(\w+)/.exec(readFileSync(`${browser}.args`, 'utf8'))![1],
      { timeout: 60_000 },
    );
    const ask = (path, body?) =>
      fetch(launcher.address + path, {
        method: body ? 'POST' : 'GET',
        headers: { 'X-Gridlight-Token': token },
        body,
      });

    const backup = fixture('backup-v1.json');
    expect(await (await ask('api/heartbeat', '{"idle":true}')).json()).toMatchObject({
      wantsBackup: true,
    });
    expect((await ask('api/backups', backup)).status).toBe(204);
    expect(await (await ask('api/backups/0')).text()).toBe(backup);
    expect((await ask('api/backups/1')).status).toBe(404);
    expect((await fetch(`${launcher.address}api/backups/0`)).status).toBe(403);
    expect((await (await ask('health')).json()).lastBackup).toMatch(/^\d{4}-.*Z$/);
    expect(await launcher.stop()).toBe(0);
  },
);
