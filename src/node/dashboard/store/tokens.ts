import { createHash, randomInt } from 'node:crypto';
import type { Query } from '../database/database.ts';

/** Lower case, and without look-alikes, since it may be typed on a touchscreen. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Five groups of four make 99 bits. */
function makeToken(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return Array.from({ length: 5 }, group).join('-');
}

/** Unlike a password, a token is too random to guess, so a fast hash is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Replaces any token that the kiosk had. Its results stay its own. */
export async function issueToken(query: Query, name: string): Promise<string> {
  const token = makeToken();
  await query(
    `insert into kiosks (name, token_hash) values ($1, $2)
     on conflict (name) do update set token_hash = excluded.token_hash`,
    [name, hashOf(token)],
  );
  return token;
}

/** False if there is no such kiosk. */
export async function revokeToken(query: Query, name: string): Promise<boolean> {
  const rows = await query('update kiosks set token_hash = null where name = $1 returning id', [
    name,
  ]);
  return rows.length > 0;
}

/** Never cached, so that a revoked token fails at once on every server. */
export async function kioskWithToken(query: Query, token: string): Promise<number | undefined> {
  const [kiosk] = await query<{ id: number }>('select id from kiosks where token_hash = $1', [
    hashOf(token),
  ]);
  return kiosk?.id;
}
