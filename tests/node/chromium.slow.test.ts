import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

// The stand-ins for programs are shell scripts.
describe.skipIf(process.platform === 'win32')('finding Chromium', () => {
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'gridlight-'));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function program(path, script = '') {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\n${script}`, { mode: 0o755 });
    return path;
  }

  function run(code, env = {}) {
    const imports = `import { ensureChromium, findChromium, findHeadlessChromium } from './scripts/chromium.js';
      import { chromium } from '@playwright/test';`;
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['--input-type=module', '-e', imports + code],
      {
        encoding: 'utf8',
        env: { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder, ...env },
      },
    );
    return (stdout + stderr).trim();
  }
  const find = (env) => run('console.log(findChromium())', env);
  const ensureAs = (user) => run(`process.getuid = () => ${user}; ensureChromium()`);

  test('the setting comes before PATH, and PATH before Playwright’s copy', () => {
    const playwrights = program(run('console.log(chromium.executablePath())'));
    expect(find()).toBe(playwrights);
    const onPath = program(join(folder, 'chromium-browser'));
    expect(find()).toBe(onPath);
    const chosen = program(join(folder, 'mine'));
    expect(find({ GRIDLIGHT_BROWSER: chosen })).toBe(chosen);
  });

  test('without a window, the headless shell comes after the setting and before the rest', () => {
    const findHeadless = (env) => run('console.log(findHeadlessChromium())', env);
    const whole = program(join(folder, 'chromium'));
    expect(findHeadless()).toBe(whole);
    const shell = program(join(folder, 'chromium-headless-shell'));
    expect([findHeadless(), find()]).toEqual([shell, whole]);
    expect(findHeadless({ GRIDLIGHT_BROWSER: whole })).toBe(whole);
  });

  test('a wrong setting is named', () => {
    expect(find({ GRIDLIGHT_BROWSER: 'typo' })).toBe(
      'GRIDLIGHT_BROWSER is "typo", which is not a program.',
    );
  });

  test('with none, root uses apt and anyone else Playwright’s download', () => {
    program(join(folder, 'npx'), 'echo npx "$@"');
    program(join(folder, 'apt-get'), `echo apt-get "$@"; /bin/cp "$0" "${folder}/chromium"`);
    expect(ensureAs(1000)).toMatch(/No Chromium.*playwright install.*Could not get Chromium/s);
    expect(ensureAs(0)).toMatch(/No Chromium.*apt-get install .*chromium$/s);
  });
});
