/** What the scripts share. They run before anything is installed, so they use Node alone. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command in the project's folder, and says whether it succeeded.
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean}
 */
export function attempt(command, env = {}) {
  // Through a shell, since npm and npx are batch files on Windows.
  const options = { cwd: ROOT, shell: true, env: { ...process.env, ...env } };
  return spawnSync(command, { ...options, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, env) {
  if (!attempt(command, env)) fail(`"${command}" failed.`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
