import { readdirSync, statSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { localDay } from '../../scores/calendar.ts';

const DAYS_KEPT = 7;
const STALE_MS = 3_600_000;
const RETRY_MS = 300_000;

/** Sorted by the number, not the date: a Raspberry Pi has no clock battery, so dates can be wrong. */
const NAME = /^(\d+)-(\d{4}-\d\d-\d\d)\.json$/;

interface Entry {
  path: string;
  number: number;
  day: string;
}

/** One backup for each of the last days on which the kiosk ran. */
export class Backups {
  readonly #folder: string;
  #writing: Promise<unknown> = Promise.resolve();
  #failedAt = -Infinity;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get newestTime(): Date | undefined {
    const [newest] = this.#list();
    return newest && statSync(newest.path, { throwIfNoEntry: false })?.mtime;
  }

  get isDue(): boolean {
    // A full disk would otherwise be tried again at every heartbeat.
    if (performance.now() - this.#failedAt < RETRY_MS) return false;
    const time = this.newestTime;
    return !time || Math.abs(Date.now() - time.getTime()) > STALE_MS;
  }

  /** 0 is the newest. One that cannot be read comes back empty, so that the page tries the next. */
  async read(age: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const entry = this.#list()[age];
    return entry && readFile(entry.path).catch(() => new Uint8Array());
  }

  /** Stores today's backup, in place of any earlier one from today. Writes take turns. */
  keep(bytes: Uint8Array): Promise<void> {
    const written = this.#writing.then(() => this.#write(bytes));
    this.#writing = written.catch(() => (this.#failedAt = performance.now()));
    return written;
  }

  async #write(bytes: Uint8Array): Promise<void> {
    const [newest] = this.#list();
    const day = localDay(new Date());
    const number = newest?.day === day ? newest.number : (newest?.number ?? 0) + 1;
    const name = `${String(number).padStart(5, '0')}-${day}.json`;

    await mkdir(this.#folder, { recursive: true });
    await writeAtomically(join(this.#folder, name), join(this.#folder, 'unfinished.tmp'), bytes);
    for (const { path } of this.#list().slice(DAYS_KEPT)) await rm(path, { force: true });
  }

  /** Newest first. */
  #list(): Entry[] {
    let names: string[];
    try {
      names = readdirSync(this.#folder);
    } catch {
      return [];
    }
    return names
      .flatMap((name) => {
        const [, number, day] = NAME.exec(name) ?? [];
        return day ? { path: join(this.#folder, name), number: Number(number), day } : [];
      })
      .sort((a, b) => b.number - a.number);
  }
}

/** A power cut leaves the old file or the new one, and never a part of either. */
async function writeAtomically(path: string, draft: string, bytes: Uint8Array): Promise<void> {
  try {
    const file = await open(draft, 'w', 0o600);
    try {
      await file.writeFile(bytes);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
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
