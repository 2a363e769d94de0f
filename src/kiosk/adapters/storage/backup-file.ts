/** Whether a file is a sound backup. */
import * as v from 'valibot';
import { checksumOf } from '../../../protocol/backup-checksum.ts';
import { sizeFlaw, type Flaw } from '../../backup-limit.ts';
import { Backup } from './records.ts';

/** A few megabytes of bare brackets can parse into gigabytes. No backup comes near either limit. */
const MAX_DEPTH = 16;
const MAX_VALUES = 8_000_000;

/** Gives the backup, or what is wrong with it. */
export async function parseBackup(file: Blob): Promise<{ backup: Backup } | { flaw: Flaw }> {
  const tooLarge = sizeFlaw(file);
  if (tooLarge) return { flaw: tooLarge };
  const reading = parseJson(await file.text());
  if ('flaw' in reading) return reading;

  const parsed = v.safeParse(Backup, reading.document, { abortEarly: true });
  if (!parsed.success) {
    const place = v.getDotPath(parsed.issues[0]) ?? 'format';
    if (place === 'format') return { flaw: { key: 'cause.backup.foreign' } };
    if (place === 'version') return { flaw: { key: 'cause.backup.newer' } };
    return { flaw: { key: 'cause.backup.damaged', values: { place: place.slice(0, 100) } } };
  }
  // The file's own fields, since validation drops any that a later release has added.
  const { checksum, ...fields } = reading.document as Backup;
  if (checksum !== undefined && checksum !== checksumOf(fields)) {
    return { flaw: { key: 'cause.backup.checksum' } };
  }
  return { backup: parsed.output };
}

function parseJson(text: string): { document: unknown } | { flaw: Flaw } {
  const flaw = shapeFlaw(text);
  if (flaw) return { flaw };
  try {
    return { document: JSON.parse(text) };
  } catch {
    return { flaw: { key: 'cause.backup.notJson' } };
  }
}

/** Counts brackets and commas outside strings, which takes no memory. */
function shapeFlaw(text: string): Flaw | undefined {
  let [depth, values, isQuoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{' || mark === ',') {
      if (mark !== ',' && ++depth > MAX_DEPTH) {
        return { key: 'cause.backup.tooDeep', values: { max: MAX_DEPTH } };
      }
      if (++values > MAX_VALUES) {
        return { key: 'cause.backup.tooMany', values: { max: MAX_VALUES } };
      }
    }
  }
  return undefined;
}
