/** Only letters count, so that `idle_seconds` is no distance from `idleSeconds`. */
function letters(word: string): string {
  return word
    .slice(0, 60)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** How many letters must be added, dropped or changed to turn one word into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let index = 0; index < from.length; index++) {
    const above = row;
    row = [index + 1];
    for (let column = 0; column < to.length; column++) {
      const changed = (above[column] ?? 0) + (from[index] === to[column] ? 0 : 1);
      row.push(Math.min(changed, (above[column + 1] ?? 0) + 1, (row[column] ?? 0) + 1));
    }
  }
  return row[to.length] ?? 0;
}

/** The one name that a word is a misspelling, a part or a longer form of, if there is just one. */
export function nearest<Name extends string>(
  word: string,
  names: readonly Name[],
): Name | undefined {
  const typed = letters(word);
  if (typed.length < 3) return undefined;
  const slips = typed.length < 5 ? 1 : 2;
  const tests: ((name: string) => boolean)[] = [
    (name) => Math.abs(name.length - typed.length) <= slips && distance(typed, name) <= slips,
    (name) => name.startsWith(typed) || name.endsWith(typed) || typed.includes(name),
    (name) => typed.startsWith(name.slice(0, 4)),
  ];
  for (const test of tests) {
    const [match, rival] = names.filter((name) => test(letters(name)));
    if (match && !rival) return match;
  }
  return undefined;
}
