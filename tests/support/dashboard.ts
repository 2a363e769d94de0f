import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI, startCommand } from './serve.ts';

export const STAFF_PASSWORD = 'staff password';
export const AS_STAFF = { Authorization: `Basic ${btoa(`staff:${STAFF_PASSWORD}`)}` };

/** A folder for PGlite, or the address of PostgreSQL. */
export type Store = { dataDir: string } | { database: string };

export interface Dashboard {
  /** It ends in a slash. */
  address: string;
  port: number;
  pid: number;
  exited: Promise<number | string>;
  output: () => string;
  issueToken: (name: string) => Promise<string>;
  /** Both give the exit code or the signal, once the process is gone. */
  stop: () => Promise<number | string>;
  kill: () => Promise<number | string>;
}

function environment(): NodeJS.ProcessEnv {
  const own = {
    TZ: 'UTC',
    GRIDLIGHT_STAFF_PASSWORD: STAFF_PASSWORD,
    GRIDLIGHT_DATABASE: undefined,
    GRIDLIGHT_WEBHOOK: undefined,
  };
  return { ...process.env, ...own };
}

function argumentsFor(store: Store, words: string[]): string[] {
  const place = 'dataDir' in store ? ['--data-dir', store.dataDir] : ['--database', store.database];
  return [CLI, 'dashboard', ...words, ...place];
}

/** Runs the built `gridlight dashboard <words>` to its end, and rejects if it fails. */
export function runDashboard(
  store: Store,
  ...words: string[]
): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, argumentsFor(store, words), { env: environment() });
}

/** Starts the built dashboard in UTC. To restart one, give its store and its port again. */
export async function startDashboard(
  options: Store & { port?: number },
  ...flags: string[]
): Promise<Dashboard> {
  const words = argumentsFor(options, ['--port', String(options.port ?? 0), ...flags]);
  const server = await startCommand([process.execPath, ...words], { env: environment() });
  return {
    address: server.address,
    port: Number(new URL(server.address).port),
    pid: server.child.pid,
    exited: server.exited,
    output: server.output,
    issueToken: async (name) => (await runDashboard(options, 'token', 'issue', name)).stdout.trim(),
    stop: () => server.stop(),
    kill: () => server.stop('SIGKILL'),
  };
}
