import { createHash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { RATES, RateLimit } from './limits.ts';
import type { Services } from './services.ts';

const OFF = `The staff page is off, because it has no password.
To turn it on, start "gridlight dashboard" with GRIDLIGHT_STAFF_PASSWORD set, or with --staff-password-file.

工作人员页面未设置密码，因此已关闭。
如需开启，请在启动 "gridlight dashboard" 时设置 GRIDLIGHT_STAFF_PASSWORD，或使用 --staff-password-file。
`;

const digest = (text: string): Buffer => createHash('sha256').update(text.normalize()).digest();

/** Basic authentication keeps no state, so any instance can answer any request. */
export function staffDoor({ staffPassword, addressOf, now }: Services): MiddlewareHandler {
  if (staffPassword === undefined) return (context) => Promise.resolve(context.text(OFF, 403));

  const guesses = new RateLimit(RATES.wrongPasswordsFromAnAddress, 'wrong passwords', now);
  return basicAuth({
    realm: 'Gridlight staff',
    invalidUserMessage:
      'Give the staff password, with any user name. 请输入工作人员密码，用户名任意。',
    verifyUser(_user, password, context) {
      const address = addressOf(context);
      // The right password waits too, or the refusals would tell the wrong ones from it.
      guesses.check(address);
      const isRight = timingSafeEqual(digest(password), digest(staffPassword));
      if (!isRight) guesses.count(address);
      return isRight;
    },
  });
}
