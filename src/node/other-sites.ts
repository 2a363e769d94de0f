/** Loopback keeps other machines out, but not other sites open in a browser on this one. */
import type { HonoRequest, MiddlewareHandler } from 'hono';

// Any port, since an SSH tunnel may change it.
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export const refuseOtherSites: MiddlewareHandler = async (context, next) => {
  const { req } = context;
  // A site can point its own name at 127.0.0.1, and would then count as the same origin.
  if (!OWN_HOST.test(req.header('Host') ?? '')) {
    return context.text('Gridlight answers only at 127.0.0.1 and localhost.', 403);
  }
  const onlyReads = req.method === 'GET' || req.method === 'HEAD';
  if (!onlyReads && isFromAnotherSite(req)) return context.text('Other sites may not post.', 403);

  await next();
  context.header('X-Content-Type-Options', 'nosniff');
  context.header('Content-Security-Policy', "frame-ancestors 'self'");
  return undefined;
};

export function isFromAnotherSite(request: HonoRequest): boolean {
  const own = `http://${request.header('Host') ?? ''}`;
  const site = request.header('Sec-Fetch-Site') ?? 'same-origin';
  return site !== 'same-origin' || (request.header('Origin') ?? own) !== own;
}

/** Whether a browser vouches that one of the app's own pages is asking. */
export function isFromOwnSite(request: HonoRequest): boolean {
  return request.header('Sec-Fetch-Site') !== undefined && !isFromAnotherSite(request);
}
