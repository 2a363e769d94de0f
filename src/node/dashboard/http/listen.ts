import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, Hono } from 'hono';
import { UserError, messageOf } from '../../user-error.ts';

const REQUEST_TIMEOUT_MS = 30_000;
/** How long requests under way may take to finish, once the server is told to stop. */
const GRACE_MS = 3000;

export interface Listening {
  address: string;
  close: () => Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listening> {
  const server = createAdaptorServer({
    fetch: app.fetch,
    serverOptions: { requestTimeout: REQUEST_TIMEOUT_MS },
  }) as Server;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
    );
  }
  return {
    address: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const grace = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(grace);
    },
  };
}

export function peerAddress(context: Context): string {
  return getConnInfo(context).remote.address ?? '';
}

/** The last in the list is the proxy's own word. The caller may have made up those before it. */
export function forwardedAddress(context: Context): string {
  return context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? peerAddress(context);
}
