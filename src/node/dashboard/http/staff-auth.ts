/** The staff page's password: where it comes from, and the check on each request. */
import { createHash, timingSafeEqual } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Context, MiddlewareHandler } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { auth } from 'hono/utils/basic-auth';
import { UserError, messageOf } from '../../user-error.ts';
import type { Author } from '../store/changes.ts';
import { RATES, RateLimit } from './limits.ts';
import type { Services } from './routing.ts';

const MIN_PASSWORD_LENGTH = 8;

const OFF = `The staff page is off, because it has no password.
To turn it on, start "gridlight dashboard" with GRIDLIGHT_STAFF_PASSWORD set, or with --staff-password-file.

工作人员页面未设置密码，因此已关闭。
如需开启，请在启动 "gridlight dashboard" 时设置 GRIDLIGHT_STAFF_PASSWORD，或使用 --staff-password-file。
`;

const digest = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

/** Basic authentication keeps no state, so any server on the database can answer any request. */
export function requireStaffPassword({
  staffPassword,
  addressOf,
  now,
}: Services): MiddlewareHandler {
  if (staffPassword === undefined) return (context) => Promise.resolve(context.text(OFF, 403));

  const guesses = new RateLimit(RATES.wrongPasswordsFromAnAddress, 'wrong passwords', now);
  return basicAuth({
    realm: 'Gridlight staff',
    invalidUserMessage:
      'Give the staff password, with any user name. 请输入工作人员密码，用户名任意。',
    verifyUser(_user, password, context) {
      const address = addressOf(context);
      // Past the limit even the right password is refused, or guessing could simply go on.
      guesses.check(address);
      const isRight = timingSafeEqual(digest(password), digest(staffPassword));
      if (!isRight) guesses.count(address);
      return isRight;
    },
  });
}

/** For the log. All staff share one password, so the name is only what they say it is. */
export function authorOf(context: Context, { addressOf, now }: Services): Author {
  const who = [auth(context.req.raw)?.username, addressOf(context)]
    .map((part = '') => part.slice(0, 50).replace(/\p{C}/gu, ''))
    .filter(Boolean);
  return { at: now(), who: who.join(', ') || '?' };
}

/** From the file, or else the environment. Never from an argument, which any user can see. */
export function readStaffPassword(file?: string): string | undefined {
  const password =
    file === undefined ? process.env.GRIDLIGHT_STAFF_PASSWORD || undefined : firstLineOf(file);
  if (password !== undefined && password.length < MIN_PASSWORD_LENGTH) {
    throw new UserError(`The staff password needs at least ${MIN_PASSWORD_LENGTH} characters.`);
  }
  return password;
}

function firstLineOf(file: string): string {
  try {
    return readFileSync(file, 'utf8').replace(/^\uFEFF|[\r\n].*/gs, '');
  } catch (error) {
    throw new UserError(`The staff password's file cannot be read: ${messageOf(error)}`);
  }
}
