import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { IS_WINDOWS, askToEnd, killFamily } from './processes.ts';

/** How long a browser gets to end by itself, and then to die. */
const GRACE_MS = 3000;
const KEPT_OUTPUT = 1000;

/** One run of the browser, with every process that it starts. */
export class Browser {
  /** Settles once the main process has gone, with whether it left of its own accord. */
  readonly exited: Promise<boolean>;
  readonly #child: ChildProcess;
  #output = '';
  #closing: Promise<void> | undefined;

  constructor(program: string, args: readonly string[]) {
    // In a group of its own, so that frozen renderers can be killed along with it.
    this.#child = spawn(program, args, {
      detached: !IS_WINDOWS,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child.stderr?.on('data', (chunk: Buffer) => this.#note(chunk.toString()));
    this.exited = new Promise((resolve) => {
      this.#child.on('error', (error) => {
        this.#note(error.message);
        resolve(false);
      });
      this.#child.once('exit', (code) => resolve(code === 0));
    });
    // Even if the launcher itself fails.
    process.once('exit', this.#kill);
  }

  /** The end of what it printed. Chromium chatters, so this is shown only when it will not start. */
  get lastWords(): string {
    return this.#output.trim();
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const exitOrGrace = (): Promise<unknown> =>
      Promise.race([this.exited, delay(GRACE_MS, undefined, { ref: false })]);

    if (this.#runningPid) askToEnd(this.#runningPid);
    await exitOrGrace();
    this.#kill();
    await exitOrGrace();
    process.off('exit', this.#kill);
    this.#child.stderr?.destroy();
    this.#child.unref();
  }

  get #runningPid(): number | undefined {
    const { pid, exitCode, signalCode } = this.#child;
    return exitCode === null && signalCode === null ? pid : undefined;
  }

  readonly #kill = (): void => {
    // A group outlives its leader. Windows has none, and soon gives the number to another program.
    const pid = IS_WINDOWS ? this.#runningPid : this.#child.pid;
    if (pid) killFamily(pid);
  };

  #note(text: string): void {
    this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
  }
}
