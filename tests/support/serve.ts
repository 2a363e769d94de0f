import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/src/node/cli.js', import.meta.url));

/** Runs the built `gridlight serve` on a free port. */
export async function serve() {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  const address = /http:\S+/.exec(String(output))?.[0];
  if (!address) throw new Error(`gridlight serve printed no address: ${output}`);
  return {
    address,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
