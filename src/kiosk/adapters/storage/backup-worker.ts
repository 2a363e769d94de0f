/** Reads one backup off the page's thread, which years of results would hold for seconds. */
import { getDotPath, safeParse } from 'valibot';
import { Backup, PAGE_SIZE } from './records.ts';

export interface PagedBackup extends Omit<Backup, 'results'> {
  resultCount: number;
  /** The results as JSON lists, the newest first so that today's are back soonest. */
  pages: string[];
  /** Their ids in order, as JSON lists, and the last of each. There is at least one. */
  idPages: { ids: string; last?: string }[];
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

function pagesOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.max(1, Math.ceil(items.length / PAGE_SIZE)) }, (_, nth) =>
    items.slice(nth * PAGE_SIZE, (nth + 1) * PAGE_SIZE),
  );
}

function paged({ results, ...head }: Backup): PagedBackup {
  return {
    ...head,
    resultCount: results.length,
    pages: pagesOf(results.sort((a, b) => b.finishedAt - a.finishedAt)).map((page) =>
      JSON.stringify(page),
    ),
    idPages: pagesOf([...new Set(results.map(({ id }) => id))].sort()).map((ids) => ({
      ids: JSON.stringify(ids),
      last: ids.at(-1),
    })),
  };
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  data.text().then((text) => postMessage(read(text)), reportError);
});
