/** Reads single parameters of the page's address, and says what is wrong with a bad one. */
import { localise, type Localised } from '../locales/language.ts';
import { commonMessages, type Messages } from '../locales/messages.ts';

const MAX_QUOTED_LENGTH = 24;

export class AddressError extends Error {
  override name = 'AddressError';
  readonly text: Localised<string>;

  constructor(text: Localised<string>) {
    super(text.en);
    this.text = text;
  }
}

export function refuse(write: (messages: Messages) => string): never {
  throw new AddressError(localise(commonMessages, write));
}

/** Cuts what was typed down to a length that a message can quote. */
export function quotable(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

export function readText(parameters: URLSearchParams, name: string): string | undefined {
  const [value, ...others] = parameters.getAll(name);
  if (others.length > 0) refuse((say) => say.repeatedParameter(name));
  return value?.trim();
}

export function readChoice<Choice extends string>(
  parameters: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const value = readText(parameters, name);
  if (value === undefined) return undefined;
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  return choice ?? refuse((say) => say.notOneOf(name, quotable(value), choices));
}

export function readInteger(
  parameters: URLSearchParams,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const value = readText(parameters, name);
  if (value === undefined) return undefined;
  const integer = /^\d+$/.test(value) ? Number(value) : NaN;
  if (integer >= min && integer <= max) return integer;
  return refuse((say) => say.notInRange(name, quotable(value), min, max));
}
