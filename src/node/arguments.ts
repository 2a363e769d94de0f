import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

export function parsePath(text: string): string {
  if (text === '') throw new InvalidArgumentError('The path is empty.');
  return resolve(text);
}

/** Commander's errors quote a bad argument, which may be a database address with its password. */
export function hidePasswords(text: string): string {
  return text.replace(/(:\/\/[^:\s]*:).*@/g, '$1***@').replace(/(password=)[^&'"\s]+/gi, '$1***');
}
