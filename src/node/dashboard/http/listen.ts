import { once } from 'node:events';
import type { Server } from 'node:http';
import { createAdaptorServer } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, Hono } from 'hono';
import { listenOn } from '../../listen.ts';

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
  return {
    address: await listenOn(server, host, port),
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
