/** The real launcher, and Chromium profiles on the disk that the benchmark opens at its address. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { findChromium } from '../../../scripts/chromium.js';
import { CLI, startCommand } from '../../support/serve.ts';

export const PIN = '0123';

export interface Rig {
  /** With the launcher's token. */
  address: string;
  backups: string;
  /** Starts a browser on the named profile, and closes it after `use`. */
  inBrowser: <Result>(profile: string, use: (page: Page) => Promise<Result>) => Promise<Result>;
  stop: () => Promise<void>;
}

export async function startRig(): Promise<Rig> {
  const home = mkdtempSync(join(tmpdir(), 'gridlight-'));
  const [browser, told, config] = ['browser', 'told', 'settings'].map((name) => join(home, name));
  // The launcher's own browser only passes on the address that it was given.
  const script = `#!/bin/sh\necho "$@" > "${told}.new"\nmv "${told}.new" "${told}"\nexec sleep 86400\n`;
  writeFileSync(browser, script, { mode: 0o755 });
  writeFileSync(config, JSON.stringify({ staffPin: PIN, idleSeconds: 600 }));
  const options = ['--port', '0', '--data-dir', home, '--browser', browser, '--config', config];
  const launcher = await startCommand([process.execPath, CLI, ...options], {
    env: { DISPLAY: ':0', ...process.env },
  });
  await expect.poll(() => existsSync(told), { timeout: 30_000 }).toBe(true);

  return {
    address: /http:\S+/.exec(readFileSync(told, 'utf8'))![0],
    backups: join(home, 'backups'),
    async inBrowser(profile, use) {
      const context = await chromium.launchPersistentContext(join(home, profile), {
        executablePath: findChromium(),
        locale: 'en-GB',
      });
      context.setDefaultTimeout(120_000);
      try {
        return await use(context.pages()[0]);
      } finally {
        await context.close();
      }
    },
    async stop() {
      await launcher.stop();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
