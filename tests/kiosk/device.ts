/** A kiosk's storage and heartbeat, with no screens, for tests of its backups and uploads. */
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { onTestFinished, vi } from 'vitest';
import { SimulatedClock, createActor, waitFor } from 'xstate';
import { inMemoryStorage } from '../../src/kiosk/adapters/in-memory/storage.ts';
import { wireHeartbeat } from '../../src/kiosk/wiring/launcher.ts';
import { createSettingsLoader } from '../../src/kiosk/wiring/settings.ts';

// Node has no web workers, so the worker's jobs run on this thread.
const worker = vi.hoisted(() => ({ jobs: undefined }));
vi.mock('comlink', () => ({ expose: (jobs) => (worker.jobs = jobs), wrap: () => worker.jobs }));
await import('../../src/kiosk/adapters/storage/backup-worker.ts');

export const rankings = new Map([
  ['maze', { better: 'higher', boards: ['easy'], lists: (n) => n > 0 }],
]);

export const ADAPTERS = {
  async IndexedDB() {
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('navigator', {});
    vi.stubGlobal(
      'Worker',
      class {
        terminate = () => undefined;
      },
    );
    vi.spyOn(console, 'error').mockReturnValue();
    // For a new connection.
    vi.resetModules();
    const { indexedDbStorage } = await import('../../src/kiosk/adapters/storage/index.ts');
    return indexedDbStorage({
      rankings,
      isSave: () => true,
      resultsOwed: () => [],
      isUnderWay: () => false,
      address: '',
    });
  },
  memory: async () => inMemoryStorage(rankings, () => new Date()),
};

export const contentsOf = async (file) => JSON.parse(await file.text());
export const scoresIn = async (file) =>
  (await contentsOf(file)).results.map(({ score }) => score).sort((a, b) => a - b);

export function deviceOn(ports, settings = createSettingsLoader(ports)) {
  const { storage } = ports;
  const [clock, kiosk] = [
    new SimulatedClock(),
    { send: vi.fn(), getSnapshot: () => ({ hasTag: () => false }) },
  ];
  const heartbeat = createActor(
    wireHeartbeat(ports, () => ({ kiosk }), settings),
    { clock },
  ).start();
  onTestFinished(() => void heartbeat.stop());

  /** Waits out any earlier failure, and gives the problem that stopped this try. */
  async function attempt(event) {
    const isIn = (backup) => heartbeat.getSnapshot().matches({ backup });
    if (isIn('failed')) clock.increment(300_000);
    heartbeat.send(event);
    const { context } = await waitFor(heartbeat, () => isIn('idle') || isIn('failed'));
    return context.backupProblem;
  }

  return {
    storage,
    /** As at the start, and after each visit. Says whether storage was filled. */
    async start() {
      kiosk.send.mockClear();
      const problem = await attempt({ type: 'storage.read' });
      if (problem) throw new Error(problem);
      return kiosk.send.mock.calls.length > 0;
    },
    async play(score) {
      await storage.storeBest('maze', { category: 'easy', score, better: 'higher' });
      const result = { category: 'easy', score, outcome: 'lost', ranked: true };
      return storage.storeResult('maze', result);
    },
    backUp: () => attempt({ type: 'reply', build: 'first', wantsBackup: true }),
    async restore(file) {
      await (await storage.readBackup(file)).backup.restore();
      await storage.clearBacklog();
    },
    scores: async () => scoresIn(await storage.makeBackup()),
    faults: async () => (await storage.readFaults()).map(({ message }) => message).join('\n'),
  };
}
