import { createHash, randomInt } from 'node:crypto';
import { phrase } from '../../../locales/say.ts';
import type { Query } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { byCommand, changeAndLog, type Author } from './changes.ts';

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

export function noSuchKiosk(name: string): Refusal {
  return new Refusal(404, phrase('dashboard.refusals.noKiosk', { name }));
}

function nameTaken(name: string): Refusal {
  return new Refusal(409, phrase('dashboard.refusals.nameTaken', { name }));
}

async function hasKiosk(query: Query, name: string): Promise<boolean> {
  return (await query('select id from kiosks where name = $1', [name])).length > 0;
}

export async function addKiosk(query: Query, name: string, author: Author): Promise<string> {
  const token = makeToken();
  const isAdded = await changeAndLog(
    query,
    'insert into kiosks (name, token_hash) values ($1, $2) on conflict do nothing returning id',
    [name, hashOf(token)],
    { ...author, action: 'add', kiosk: name },
  );
  if (!isAdded) throw nameTaken(name);
  return token;
}

/** Ends any token that the kiosk had. Its results and settings stay its own. */
export async function replaceToken(query: Query, name: string, author: Author): Promise<string> {
  const token = makeToken();
  const isReplaced = await changeAndLog(
    query,
    // One that was revoked starts as not yet heard from, and not as long silent.
    `update kiosks set token_hash = $2,
       last_contact = case when token_hash is not null then last_contact end
     where name = $1 returning id`,
    [name, hashOf(token)],
    { ...author, action: 'replace', kiosk: name },
  );
  if (!isReplaced) throw noSuchKiosk(name);
  return token;
}

/** For a new kiosk or a known one. */
export function issueToken(query: Query, name: string, author = byCommand()): Promise<string> {
  return addKiosk(query, name, author).catch((error: unknown) => {
    if (error instanceof Refusal) return replaceToken(query, name, author);
    throw error;
  });
}

export async function renameKiosk(
  query: Query,
  name: string,
  newName: string,
  author: Author,
): Promise<void> {
  const isRenamed = await changeAndLog(
    query,
    `update kiosks set name = $2
     where name = $1 and not exists (select from kiosks where name = $2) returning id`,
    [name, newName],
    { ...author, action: 'rename', kiosk: name, detail: newName },
  );
  if (isRenamed) return;
  if (!(await hasKiosk(query, name))) throw noSuchKiosk(name);
  if (newName !== name) throw nameTaken(newName);
}

/** False if there is no such kiosk. */
export async function revokeToken(
  query: Query,
  name: string,
  author = byCommand(),
): Promise<boolean> {
  const isRevoked = await changeAndLog(
    query,
    'update kiosks set token_hash = null where name = $1 and token_hash is not null returning id',
    [name],
    { ...author, action: 'revoke', kiosk: name },
  );
  return isRevoked || hasKiosk(query, name);
}

/** Never cached, so that a revoked token fails at once on every server. */
export async function kioskWithToken(query: Query, token: string): Promise<number | undefined> {
  const [kiosk] = await query<{ id: number }>('select id from kiosks where token_hash = $1', [
    hashOf(token),
  ]);
  return kiosk?.id;
}
