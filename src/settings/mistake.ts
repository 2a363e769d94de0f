/** Something wrong in a settings file, with the fix in its message. */
export class Mistake extends Error {
  override name = 'Mistake';
  /** Where in the text it is. Absent when the trouble is with the file as a whole. */
  readonly offset: number | undefined;

  constructor(message: string, at?: { offset: number }) {
    super(message);
    this.offset = at?.offset;
  }
}

/**
 * The only way a word from the file gets into a message. A slip of the keyboard can put the PIN
 * anywhere, so digits are masked.
 */
export function quote(word: string): string {
  const shown = word.length > 30 ? `${word.slice(0, 30)}…` : word;
  return `"${shown.replace(/\p{N}+/gu, '#').replace(/\p{C}/gu, '?')}"`;
}

/** For words of our own: `"a", "b" or "c"`. */
export function choices(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words.map((w) => `"${w}"`));
}
