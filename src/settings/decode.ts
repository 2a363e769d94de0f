/**
 * The text of a file in UTF-8 or UTF-16, less any byte-order mark. JSON begins with an ASCII
 * character, so where there is no mark, the place of the zero byte tells the encodings apart.
 */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if (first === 0 || (first === 0xfe && second === 0xff)) encoding = 'utf-16be';
  else if (second === 0 || (first === 0xff && second === 0xfe)) encoding = 'utf-16le';
  return new TextDecoder(encoding).decode(bytes);
}

/** From 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
