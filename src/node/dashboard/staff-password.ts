import { readFileSync } from 'node:fs';
import { UserError, messageOf } from '../user-error.ts';

const SHORTEST = 8;

/** From the file, or else the environment. Never from an argument, which any user can see. */
export function readStaffPassword(file?: string): string | undefined {
  const password =
    file === undefined ? process.env.GRIDLIGHT_STAFF_PASSWORD || undefined : firstLineOf(file);
  if (password !== undefined && password.length < SHORTEST) {
    throw new UserError(`The staff password needs at least ${SHORTEST} characters.`);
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
