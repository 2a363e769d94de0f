import { once } from 'node:events';
import { lstatSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Trouble } from '../../locales/cause.ts';
import { phrase } from '../../locales/say.ts';
import type { Aside, KeptBackup } from '../../protocol/launcher.ts';
import { localDay } from '../../scores/calendar.ts';
import { messageOf } from '../user-error.ts';
import { writeWhole } from '../write-whole.ts';
import type { Ageing, withoutOldResults } from './old-results.ts';

const DAYS_KEPT = 7;
/** Of the damaged, and of the superseded. A failing card could otherwise fill itself. */
const ASIDE_KEPT = 20;
const STALE_MS = 3_600_000;
const FAILED_WRITE_MS = 300_000;

/** Sorted by the number, not the date: a Raspberry Pi has no clock battery, so dates can be wrong. */
const NAME = /^(\d+)-(\d{4}-\d\d-\d\d)(?:\.(damaged|superseded))?\.json$/;
/** An empty file with this after a backup's name marks it, so the backup itself is not touched. */
const UNREAD = '.unread';

interface Entry {
  name: string;
  number: number;
  day: string;
  aside: string | undefined;
}

/** One backup for each of the last days on which anything changed, and those set aside. */
export class Backups {
  readonly #folder: string;
  #changing: Promise<unknown> = Promise.resolve();
  #failedAt = -Infinity;
  /** By name, how the last read went, and when the file or its permissions had last changed. */
  readonly #reads = new Map<string, { changedAt: number | undefined; cause?: string }>();
  #unchanged: { at: number; newest: number | undefined } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get newestTime(): Date | undefined {
    const [newest] = this.#listed();
    return newest && !newest.isUnread ? new Date(newest.writtenAt) : undefined;
  }

  /** Why a backup that may hold lost scores has not been merged, if there is one. */
  get problem(): Trouble | undefined {
    const name = this.#listed().find(({ isUnread }) => isUnread)?.name;
    if (!name) return undefined;
    const why = this.#reads.get(name)?.cause ?? '';
    return new Trouble(phrase('cause.backup.unread', { name }), { why });
  }

  /** Whether to ask the idle page for a backup. The page's chart spaces out its own retries. */
  isDue(hasFailed: boolean): boolean {
    // A disk that has just refused a write is left alone, whatever release the page is.
    if (performance.now() - this.#failedAt < FAILED_WRITE_MS) return false;
    return hasFailed || this.#isStale() || this.#mayBeReadable();
  }

  /** The page has found the newest up to date. Only memory notes that, to spare the disk. */
  noteUnchanged(): void {
    this.#unchanged = { at: performance.now(), newest: this.newestTime?.getTime() };
  }

  /** The daily ones, newest first, then the unread. It throws if the folder cannot be listed. */
  list(): KeptBackup[] {
    return this.#offered().flatMap(({ name, aside }) => {
      const file = lstatSync(join(this.#folder, name), { throwIfNoEntry: false });
      if (!file) return [];
      const kept = { name, bytes: file.size, writtenAt: file.mtime.getTime() };
      return aside ? { ...kept, isUnread: true } : kept;
    });
  }

  /** By name, or by its place in the list, where 0 is the newest. */
  async read(which: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const name = this.#offered().find((one, at) => which === one.name || which === `${at}`)?.name;
    if (!name) return undefined;
    const [before, changedAt] = [this.#reads.get(name), this.#changedAt(name)];
    try {
      const bytes = await readFile(join(this.#folder, name));
      this.#reads.set(name, { changedAt });
      return bytes;
    } catch (error) {
      const cause = messageOf(error);
      if (cause !== before?.cause) console.error(`The backup ${name} cannot be read: ${cause}`);
      this.#reads.set(name, { changedAt, cause });
      throw error;
    }
  }

  setAside(name: string, aside: Aside): Promise<void> {
    return this.#inTurn(async () => {
      const entry = this.#offered().find((one) => one.name === name);
      if (entry) await this.#setAside(entry, aside);
    });
  }

  /** Stores today's backup, in place of any earlier one from today unless that is to be spared. */
  keep(bytes: Uint8Array, sparesNewest: boolean): Promise<void> {
    const written = this.#inTurn(() => this.#write(bytes, sparesNewest));
    written.catch(() => (this.#failedAt = performance.now()));
    return written;
  }

  /** Takes old results out of the backup whose name follows `after`, and gives that name. */
  async deleteOld(before: number, after: string | null): Promise<string | null> {
    const [name] = this.#allEntries()
      .map((entry) => entry.name)
      .filter((one) => one > (after ?? ''))
      .sort();
    if (name === undefined) return null;
    await this.#inTurn(() => this.#rewrite(join(this.#folder, name), before));
    return name;
  }

  async #rewrite(path: string, before: number): Promise<void> {
    const file = await stat(path).catch(() => undefined);
    if (!file) return;
    const outcome = await readFile(path).then(
      (bytes) => ageInWorker({ bytes, before, now: Date.now() }),
      () => 'unreadable' as const,
    );
    if (outcome === 'unchanged') return;
    if (outcome === 'unreadable') {
      // Nothing in it can be younger than the file.
      if (file.mtimeMs >= before) return;
      await Promise.all([path, path + UNREAD].map((one) => rm(one, { force: true })));
      return;
    }
    await writeWhole(path, outcome, { draft: join(this.#folder, 'unfinished.tmp') });
    // Its time says when the next backup is due.
    await utimes(path, file.atime, file.mtime);
  }

  #isStale(): boolean {
    const newest = this.newestTime?.getTime();
    if (newest === undefined) return true;
    if (newest === this.#unchanged?.newest)
      return performance.now() - this.#unchanged.at > STALE_MS;
    return Math.abs(Date.now() - newest) > STALE_MS;
  }

  /** Whether an unread backup has been mended, perhaps, since it was last tried. */
  #mayBeReadable(): boolean {
    return this.#listed().some(
      ({ name, isUnread }) =>
        isUnread && this.#changedAt(name) !== this.#reads.get(name)?.changedAt,
    );
  }

  #changedAt(name: string): number | undefined {
    return lstatSync(join(this.#folder, name), { throwIfNoEntry: false })?.ctimeMs;
  }

  #listed(): KeptBackup[] {
    try {
      return this.list();
    } catch {
      // A backup is then due, and the page reports why it fails.
      return [];
    }
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    return (this.#changing = this.#changing.then(change, change));
  }

  async #write(bytes: Uint8Array, sparesNewest: boolean): Promise<void> {
    const [newest] = this.#entries();
    const day = localDay(new Date());
    const next = (this.#allEntries()[0]?.number ?? 0) + 1;
    const number = newest?.day === day && !sparesNewest ? newest.number : next;
    const name = `${String(number).padStart(5, '0')}-${day}.json`;

    await mkdir(this.#folder, { recursive: true });
    // Staff may have deleted an unread backup of this name, and left its mark.
    await rm(join(this.#folder, name + UNREAD), { force: true });
    await writeWhole(join(this.#folder, name), bytes, {
      draft: join(this.#folder, 'unfinished.tmp'),
    });
    if (newest && sparesNewest) await this.#setAside(newest, 'superseded');
    await this.#prune(DAYS_KEPT);
  }

  async #setAside({ name }: Entry, aside: Aside): Promise<void> {
    const path = join(this.#folder, name);
    if (aside === 'unread') return writeFile(path + UNREAD, '');
    await rename(path, path.replace(/json$/, `${aside}.json`));
    await rm(path + UNREAD, { force: true });
    await this.#prune(ASIDE_KEPT, aside);
  }

  async #prune(most: number, aside?: Aside): Promise<void> {
    for (const { name } of this.#entries(aside).slice(most)) {
      await rm(join(this.#folder, name), { force: true });
    }
  }

  #offered(): Entry[] {
    return [...this.#entries(), ...this.#entries('unread')];
  }

  #entries(aside?: Aside): Entry[] {
    return this.#allEntries().filter((entry) => entry.aside === aside);
  }

  /** Newest first. */
  #allEntries(): Entry[] {
    if (!statSync(this.#folder, { throwIfNoEntry: false })) return [];
    const names = readdirSync(this.#folder);
    return names
      .flatMap((name) => {
        const [, number, day, named] = NAME.exec(name) ?? [];
        const aside = named ?? (names.includes(name + UNREAD) ? 'unread' : undefined);
        return day ? { name, number: Number(number), day, aside } : [];
      })
      .sort((a, b) => b.number - a.number);
  }
}

async function ageInWorker(workerData: Ageing): Promise<ReturnType<typeof withoutOldResults>> {
  const program = new URL(`old-results-worker${extname(import.meta.url)}`, import.meta.url);
  const answer = await once(new Worker(program, { workerData }), 'message');
  return answer[0] as ReturnType<typeof withoutOldResults>;
}

const PARSE = `JSON.parse(new TextDecoder().decode(require('node:worker_threads').workerData))`;

/** Parses in a worker: years of results take seconds, which would hold up the heartbeats. */
export function isJson(bytes: Uint8Array): Promise<boolean> {
  return new Promise((resolve, reject) => {
    new Worker(PARSE, { eval: true, workerData: bytes })
      .on('error', (error) => (error.name === 'SyntaxError' ? resolve(false) : reject(error)))
      .on('exit', () => resolve(true));
  });
}
