/** Holds storage against the launcher's backups, so that neither loses what the other has. */
import type { BackupCheck } from '../../../machines/kiosk/heartbeat/chart.ts';
import { Trouble } from '../../locales/cause.ts';
import { inEnglish, phrase } from '../../locales/say.ts';
import type { KeptBackup } from '../../protocol/launcher.ts';
import { sizeFlaw, type Flaw } from '../backup-limit.ts';
import type { Comparison, DeviceRecords, Ports } from '../ports.ts';

type Mark = DeviceRecords['whole'];

/** The heartbeat chart runs one of these at a time. */
export interface BackupKeeper {
  /** Fills storage that is new, damaged or behind a backup. */
  repair: () => Promise<void>;
  /** Compares a new backup with the newest sound one, and fills storage if that has more. */
  check: (fresh: Blob) => Promise<BackupCheck>;
  send: (fresh: Blob, options: { sparesNewest: boolean }) => Promise<void>;
}

/** Differs once the newest backup has been written again, or another has taken its place. */
function stampOf([newest]: readonly KeptBackup[]): string {
  return newest && !newest.isUnread ? `${newest.name} ${newest.bytes} ${newest.writtenAt}` : '';
}

function unsound(flaw: Flaw): Trouble {
  return new Trouble(phrase('cause.backup.unsound'), { why: new Trouble(flaw) });
}

/** `keptSince` gives the time before which results are deleted on purpose. */
export function keepBackups(
  { launcher, storage }: Ports,
  onFilled: () => void,
  keptSince: () => number | undefined,
): BackupKeeper {
  /** Stands in for a mark that full storage refused, which would have every visit end in doubt. */
  let refusedMark: Mark | undefined;
  const readMark = async (): Promise<Mark | undefined> =>
    refusedMark ?? storage.readDevice('whole');

  async function writeMark(backup: string): Promise<void> {
    try {
      if ((await storage.readDevice('whole'))?.backup !== backup) {
        await storage.writeDevice('whole', { backup });
      }
      refusedMark = undefined;
    } catch (error) {
      refusedMark = { backup };
      storage.logFault(error);
    }
  }

  const markWhole = async (): Promise<void> => writeMark(stampOf(await launcher.listBackups()));

  async function fillFrom(file: Blob, withSettings: boolean): Promise<void> {
    const reading = await storage.readBackup(file);
    if ('flaw' in reading) throw new Trouble(reading.flaw);
    await reading.backup.fillGaps(withSettings);
    onFilled();
    storage.clearBacklog().catch(storage.logFault);
    const at = reading.backup.madeAt;
    const time = new Date(at).toLocaleString();
    storage.logFault(`Storage was empty or damaged, and was filled from the backup of ${time}.`, {
      phrase: phrase('cause.storage.filled', { at }),
    });
  }

  async function passOver(name: string, flaw: Flaw): Promise<void> {
    await launcher.setBackupAside(name, 'damaged');
    const said = phrase('cause.backup.passedOver', { name, why: flaw });
    storage.logFault(inEnglish(said), { phrase: said });
  }

  async function compare(
    fresh: Blob,
    kept: Blob,
  ): Promise<{ comparison: Comparison } | { flaw: Flaw }> {
    const outcome = await storage.compareBackups(fresh, kept, keptSince());
    if ('freshFlaw' in outcome) throw unsound(outcome.freshFlaw);
    return outcome;
  }

  /** Rejects if a backup that may have more than storage can be neither read nor set aside. */
  async function reconcile(fresh?: Blob): Promise<Comparison | undefined> {
    const kept = (await launcher.listBackups()).filter(({ isUnread }) => !isUnread);
    const whole = await readMark();
    const hasNewest = whole?.backup === stampOf(kept);
    const isBehind = whole?.backup !== undefined && !hasNewest;
    const obstacles: unknown[] = [];
    let comparison: Comparison | undefined;

    for (const [age, { name }] of kept.entries()) {
      const file = await launcher.readBackup(name).catch(async (error: unknown) => {
        storage.logFault(error);
        // One bad sector must not end all backups. Unless storage made this one, it is tried again.
        const aside = hasNewest && age === 0 ? 'damaged' : 'unread';
        await launcher.setBackupAside(name, aside).catch(() => {
          // Empty storage is better off with an older backup meanwhile.
          if (whole) throw error;
          obstacles.push(error);
        });
      });
      if (!file) continue;
      const outcome = await compare((fresh ??= await storage.makeBackup()), file);
      if ('comparison' in outcome) {
        ({ comparison } = outcome);
        if (comparison === 'poorer') await fillFrom(file, isBehind && age === 0);
        break;
      }
      await passOver(name, outcome.flaw).catch((error: unknown) => obstacles.push(error));
    }
    if (obstacles.length > 0) {
      if (comparison && !whole) await writeMark('');
      throw obstacles[0];
    }
    await markWhole();
    return comparison;
  }

  async function mergeUnread(name: string): Promise<void> {
    // The launcher reports one that still cannot be read.
    const file = await launcher.readBackup(name).catch(() => undefined);
    if (!file) return;
    const outcome = await compare(await storage.makeBackup(), file);
    if ('flaw' in outcome) return passOver(name, outcome.flaw);
    if (outcome.comparison === 'poorer') await fillFrom(file, false);
    await launcher.setBackupAside(name, 'superseded');
  }

  /** Cheap enough for the end of every visit, unless there is something to mend. */
  async function repair(): Promise<void> {
    if (!launcher.isOwnPage) return;
    const [whole, kept] = [await readMark(), await launcher.listBackups()];
    // Storage that has slipped back has an older mark. An earlier release's mark names no backup,
    // so such storage is compared at its next one.
    if (!whole || (whole.backup !== undefined && whole.backup !== stampOf(kept))) await reconcile();
    for (const { name, isUnread } of kept) if (isUnread) await mergeUnread(name);
  }

  async function check(fresh: Blob): Promise<BackupCheck> {
    const tooLarge = sizeFlaw(fresh);
    if (tooLarge) throw unsound(tooLarge);
    const comparison = await reconcile(fresh);
    if (comparison === 'same') return 'unchanged';
    if (comparison === 'poorer') return 'repaired';
    return comparison === 'restored' ? 'adds' : 'replaces';
  }

  async function send(fresh: Blob, options: { sparesNewest: boolean }): Promise<void> {
    await launcher.keepBackup(fresh, options);
    await markWhole();
  }

  return { repair, check, send };
}
