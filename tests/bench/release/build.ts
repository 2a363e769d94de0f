/** The released build that today's is measured against. */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ROOT, fail } from '../../../scripts/run.js';

export const RELEASE = '480edbd';
const SETTING = 'GRIDLIGHT_RELEASED';
const COMMAND = 'dist/src/node/cli.js';

function build(folder: string): void {
  console.log(`Building ${RELEASE} in ${folder}…`);
  // Under another name until it is whole, so that an interrupted build is never measured.
  const unfinished = `${folder}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  const archive = join(unfinished, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: ROOT, stdio: 'inherit' });
  execSync('tar -xf source.tar && npm ci --ignore-scripts && node scripts/build.js', {
    cwd: unfinished,
    stdio: 'inherit',
  });
  renameSync(unfinished, folder);
}

/** The path of the release's `gridlight` command. The first call on a machine builds it. */
export function releasedCommand(): string {
  const given = process.env[SETTING];
  const folder = given || join(homedir(), '.cache', 'gridlight-bench', RELEASE);
  if (!given && !existsSync(folder)) build(folder);
  const command = join(folder, COMMAND);
  return existsSync(command) ? command : fail(`${folder} holds no built copy of ${RELEASE}.`);
}
