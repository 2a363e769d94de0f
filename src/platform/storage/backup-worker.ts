/** Reads one backup off the page's thread, which years of results would hold for seconds. */
import { getDotPath, safeParse } from 'valibot';
import { Backup, PAGE_SIZE } from './records.ts';

export interface PagedBackup extends Omit<Backup, 'results'> {
  resultCount: number;
  /** The results as JSON lists, the newest first so that today's are back soonest. */
  pages: string[];
}

export type Reply = { backup: PagedBackup } | { flaw: string };

function read(text: string): Reply {
  let document: unknown;
  try {
    document = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return { flaw: 'It is not JSON, or it is cut short.' };
  }
  const parsed = safeParse(Backup, document, { abortEarly: true });
  if (parsed.success) return { backup: paged(parsed.output) };
  const place = getDotPath(parsed.issues[0]) ?? 'format';
  if (place === 'format') return { flaw: 'It is not a Gridlight backup.' };
  if (place === 'version') return { flaw: 'It comes from a newer Gridlight.' };
  return { flaw: `It is damaged at ${place}.` };
}

function paged({ results, ...head }: Backup): PagedBackup {
  results.sort((a, b) => b.finishedAt - a.finishedAt);
  const pages = Array.from({ length: Math.ceil(results.length / PAGE_SIZE) }, (_, nth) =>
    JSON.stringify(results.slice(nth * PAGE_SIZE, (nth + 1) * PAGE_SIZE)),
  );
  return { ...head, resultCount: results.length, pages };
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  data.text().then((text) => postMessage(read(text)), reportError);
});
