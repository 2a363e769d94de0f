/**
 * Carries out the token commands. Requests and replies are lines of JSON, because while a server
 * has the embedded database open, the command must ask it through the socket in folder-claim.ts.
 */
import { messageOf } from '../user-error.ts';
import type { Query } from './database/database.ts';
import { readKiosks } from './store/kiosks.ts';
import { issueToken, revokeToken } from './store/tokens.ts';

export type TokenRequest = { action: 'issue' | 'revoke'; name: string } | { action: 'list' };

export interface TokenReply {
  /** For stdout, which a script may capture. */
  lines?: string[];
  /** For stderr. */
  note?: string;
  error?: string;
}

export async function answerTokenRequest(query: Query, line: string): Promise<string> {
  try {
    return JSON.stringify(await carryOut(query, JSON.parse(line) as TokenRequest));
  } catch (error) {
    return JSON.stringify({ error: messageOf(error) } satisfies TokenReply);
  }
}

async function carryOut(query: Query, request: TokenRequest): Promise<TokenReply> {
  const kiosks = await readKiosks(query, Date.now());
  switch (request.action) {
    case 'issue': {
      const replaces = kiosks.some(({ name, revoked }) => name === request.name && !revoked);
      return {
        lines: [await issueToken(query, request.name)],
        note: replaces ? `The earlier token of "${request.name}" no longer works.` : undefined,
      };
    }
    case 'revoke':
      return (await revokeToken(query, request.name))
        ? { note: `The token of "${request.name}" is revoked.` }
        : { error: `There is no kiosk "${request.name}". Try "gridlight dashboard token list".` };
    case 'list':
      return {
        lines: kiosks.map(({ name, revoked, lastContact }) => {
          const contact = lastContact === null ? 'never' : new Date(lastContact).toISOString();
          return [name, revoked ? 'revoked' : 'active', contact].join('\t');
        }),
        note: kiosks.length === 0 ? 'No token has been issued.' : undefined,
      };
  }
}
