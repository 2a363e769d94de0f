import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { listenOn } from './listen.ts';
import { refuseOtherSites } from './other-sites.ts';
import { UserError } from './user-error.ts';

const LOOPBACK = '127.0.0.1';

export interface Listening {
  address: string;
  close: () => void;
}

/** Serves the built app on loopback, behind the routes of `api`. */
export async function serveApp(root: string, port: number, api: Hono): Promise<Listening> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new UserError(`The app is not built: ${root} has no index.html. Run "npm run build".`);
  }

  const app = new Hono();
  app.use(refuseOtherSites);
  app.route('/', api);
  app.use(async (context, next) => {
    // Only assets have their content's hash in their names.
    const isHashed = context.req.path.startsWith('/assets/');
    await next();
    const lasts = isHashed && context.res.ok;
    context.header('Cache-Control', lasts ? 'max-age=31536000, immutable' : 'no-cache');
  });
  app.get('*', serveStatic({ root }));

  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  return {
    address: await listenOn(server, LOOPBACK, port, ' (each port keeps its own scores)'),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
