/** The running kiosk: its charts, read but never sent to, and the passing of its time. */
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { kioskScreen, scoreStatus } from '../../../machines/kiosk/chart.ts';
import { jump, real } from './clock.ts';
import { deliverMessages } from './messages.ts';

/** Only a hang should ever meet this. */
const STUCK_MS = 60_000;

let roots: AnyActorRef[] = [];
let laidOut: WeakRef<Element> | undefined;

export function adopt(actors: AnyActorRef[]): void {
  roots = actors;
}

/** The demos are left out, since no visitor plays them. */
function running(actors = roots): AnyActorRef[] {
  return actors
    .filter((actor) => actor.getSnapshot().status === 'active' && !actor.id.startsWith('demo'))
    .flatMap((actor) => [actor, ...running(Object.values(actor.getSnapshot().children ?? {}))]);
}

export function chart(id: string): AnyMachineSnapshot | undefined {
  return running()
    .map((actor) => actor.getSnapshot())
    .find(({ machine }) => machine?.id === id);
}

/** The XState ids of every active state. */
export function activeStates(): string[] {
  return running().flatMap((actor) => actor.getSnapshot()._nodes?.map(({ id }) => id) ?? []);
}

export function stuck(why: string): never {
  throw new Error(`Stuck: ${why}. The states are ${activeStates().join(', ')}.`);
}

/** Lets the views catch up. They need no new task, in which the browser would paint. */
export async function flush(): Promise<void> {
  for (let turn = 0; turn < 8; turn++) await Promise.resolve();
}

/** A board learns its size only in a real frame. */
export async function layOut(): Promise<void> {
  await new Promise(real.frame);
  await real.pause(0);
}

/** XState marks no actor as a promise's, but only those are given an abort signal. */
function isPromise({ logic }): boolean {
  return String(logic.start).includes('AbortController');
}

function workUnderWay(): string | undefined {
  const kiosk = chart('kiosk');
  const isSaving = kiosk && kioskScreen(kiosk) === 'game' && scoreStatus(kiosk) === 'saving';
  return isSaving ? 'saving' : running().find(isPromise)?.id;
}

/** Storage and the solver work in real time, and must not seem to take a jump of the clock. */
export async function settle(): Promise<void> {
  const started = real.now();
  await deliverMessages();
  await flush();
  for (let busy; (busy = workUnderWay());) {
    if (real.now() - started > STUCK_MS) stuck(`${busy} never ends`);
    await real.pause(2);
  }
  const grid = document.querySelector('[data-game] [role="grid"]');
  if (!grid || grid === laidOut?.deref()) return;
  laidOut = new WeakRef(grid);
  await layOut();
}

export async function wait(ms: number): Promise<void> {
  await settle();
  jump(ms);
  await flush();
}
