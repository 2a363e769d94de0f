/** Runs the launcher's chart against a real browser. */
import { createActor, fromPromise, toPromise, type Actor } from 'xstate';
import { launcherMachine, type Reason } from '../../../machines/launcher/chart.ts';
import { SILENCE_MS } from '../../../machines/launcher/timing.ts';
import { TOKEN_FRAGMENT } from '../../protocol/launcher.ts';
import { messageOf } from '../user-error.ts';
import { Browser } from './browser.ts';
import { kioskFlags } from './flags.ts';
import { tidyProfile } from './profile.ts';

/** The browser to keep open. */
export interface Kiosk {
  program: string;
  profile: string;
  /** A secret in the page's address, by which the launcher knows that page's requests. */
  token: string;
}

const MESSAGES: Record<Reason, string> = {
  crashed: 'The browser crashed. Starting another.',
  neverShowed: 'The browser never showed the kiosk. Starting another.',
  silent: 'The page has crashed or frozen. Starting another browser.',
  nightly: 'Restarting the browser, as every night.',
  closed: 'The browser was closed, so Gridlight stops.',
};

export class Supervisor {
  readonly #kiosk: Kiosk | undefined;
  readonly #actor: Actor<typeof launcherMachine>;
  #address = '';
  #browser: Browser | undefined;
  #openedAt = new Date();
  #lastBeatAt = -Infinity;

  constructor(kiosk: Kiosk | undefined) {
    this.#kiosk = kiosk;
    const machine = launcherMachine.provide({
      actors: { closeBrowser: fromPromise(async () => this.#browser?.close()) },
      actions: {
        openBrowser: () => kiosk && this.#open(kiosk),
        report: ({ context }, { reason }) => this.#report(reason, context.beats > 0),
      },
    });
    this.#actor = createActor(machine, { input: { hasBrowser: kiosk !== undefined } });
  }

  get isPageAlive(): boolean {
    if (this.#kiosk) return this.#actor.getSnapshot().hasTag('pageAlive');
    return performance.now() - this.#lastBeatAt < SILENCE_MS;
  }

  get restarts(): number {
    return this.#actor.getSnapshot().context.restarts;
  }

  /** Settles when the launcher should exit, and no browser is left. */
  async run(address: string): Promise<void> {
    this.#address = address;
    await toPromise(this.#actor.start());
  }

  heartbeat(idle: boolean, restartAt: string): void {
    const now = new Date();
    // The clock was set back. Without this, the nightly restart would wait until it caught up.
    if (now < this.#openedAt) this.#openedAt = now;
    this.#lastBeatAt = performance.now();
    const restartDue = hasTimePassed(restartAt, this.#openedAt, now);
    this.#actor.send({ type: 'heartbeat', idle, restartDue });
  }

  stop(): void {
    if (this.#actor.getSnapshot().status === 'active') this.#actor.send({ type: 'stop' });
  }

  #open({ program, profile, token }: Kiosk): void {
    this.#openedAt = new Date();
    this.#browser = undefined;
    try {
      tidyProfile(profile);
      const page = `${this.#address}#${TOKEN_FRAGMENT}=${token}`;
      const browser = (this.#browser = new Browser(program, [...kioskFlags(profile), page]));
      void browser.exited.then((wasClosed) => {
        if (browser !== this.#browser) return;
        this.#actor.send({ type: wasClosed ? 'browser.closed' : 'browser.crashed' });
      });
    } catch (error) {
      // Such as too little memory just now. It is tried again like any other failure.
      console.error(`The browser could not be started: ${messageOf(error)}`);
      this.#actor.send({ type: 'browser.crashed' });
    }
  }

  #report(reason: Reason, hadShown: boolean): void {
    console.log(MESSAGES[reason]);
    if (hadShown || reason === 'closed') return;
    if (this.#browser?.lastOutput) console.error(`It last said:\n${this.#browser.lastOutput}`);
    console.log(`Gridlight is still at ${this.#address}`);
  }
}

/** Whether the local clock has shown `time` (`HH:MM`) at any moment after `since`, up to `now`. */
export function hasTimePassed(time: string, since: Date, now: Date): boolean {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const daysAgo = (days: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days, hours, minutes);
  const latest = daysAgo(0) <= now ? daysAgo(0) : daysAgo(1);
  return latest > since;
}
