/** Without it, Excel reads the file in the system's old code page, and garbles Chinese. */
export const CSV_START = '\uFEFF';

/** Spreadsheets run a cell that starts so, even in quotes, and even in its full-width form. */
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  // Semicolons too, which separate cells where the decimal mark is a comma.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(values: readonly (string | number)[]): string {
  return `${values.map(cell).join(',')}\r\n`;
}
