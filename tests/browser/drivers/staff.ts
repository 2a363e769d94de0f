import { staffSamples as samples } from '../../../machines/kiosk/staff/samples.ts';
import { rules } from '../../model/rules/staff.ts';
import { expectRestoreEnded } from '../support/results.ts';
import { expect } from '../support/test.ts';

const FAILURES = [
  'the PIN is not stored',
  'the token is not stored',
  'the export fails',
  'the backup fails',
  'the restore fails',
  'storing settings fails',
];

/** These pass by themselves, so there is nothing to see until the next step. */
const PASSING = [
  'recalling',
  'checking',
  'storing',
  'joining',
  'exporting',
  'backingUp',
  'inspecting',
  'restoring',
];

const SIGHTS = {
  first: 'Choose a PIN',
  again: 'Enter it again',
  entering: 'Enter the PIN',
  cooling: 'Seconds until the next try',
  showing: /Idle seconds|Volume|Version|On this kiosk|Touch here|By day/,
  confirming: /Replace all data\?.*Results: 2/s,
};

const NOTICES = {
  wrongPin: 'Wrong PIN.',
  pinsDiffer: 'The two PINs differed.',
  backedUp: 'gridlight-backup-1970-01-01.json.*downloads',
  exported: 'gridlight-usage-1970-01-01.csv.*downloads',
  restored: 'was restored',
  badBackup: 'nothing changed',
};

export const staff = {
  samples,
  rules,
  allows: (name) => !FAILURES.includes(name),
  beyondVisitors: {
    'staff.choosingPin.storing: storePin error → staff.choosingPin.first': 'storage is full',
    'staff.open.joining: storeToken error → staff.open.showing': 'storage is full',
    'staff.open: settings.failed': 'storage is full',
    'staff.open.exporting: exportUsage error → staff.open.showing': 'storage is denied',
    'staff.open.backingUp: makeBackup error → staff.open.showing': 'storage is denied',
    'staff.open.restoring: restoreBackup error → staff.open.showing': 'storage is full',
  },

  async open(kiosk, { scenario, path, expected }) {
    const { page } = kiosk;
    const dashboard = path.includes('enter a token') ? `${kiosk.address}nowhere/` : null;
    if (scenario === 'locked') await kiosk.useSettings({ dashboard }, { staffPin: '0123' });
    else await kiosk.useStaticHost(dashboard ? JSON.stringify({ dashboard }) : undefined);
    await kiosk.open('inspect=console&staff');
    if (path[0] === 'a wait is left') {
      await kiosk.enterPin('9999');
      await page.getByRole('timer').waitFor();
      await kiosk.wait(400);
      await kiosk.reopen('inspect=console&staff');
    }

    const pressOn = async (tab, name) => {
      await kiosk.press(tab);
      await kiosk.press(name);
    };
    const acts = {
      'enter a PIN': () => kiosk.enterPin(path.includes('the PIN is wrong') ? '9999' : '0123'),
      'enter another PIN': () => kiosk.enterPin('9999'),
      async 'enter a token'() {
        await kiosk.press('Dashboard');
        await page.getByRole('textbox').fill('a-sample-token-of-some-length');
        await kiosk.press('Save');
      },
      'the token is stored': () => expect(kiosk.screen).toContainText('Entered on this device'),
      'show Health': () => kiosk.press('Health'),
      'turn the volume down': () => pressOn('Kiosk', 'Volume −'),
      'sound.test': () => pressOn('Test', 'Play a sound'),
      'the report changes': () => kiosk.press('Health'),
      'export the usage': () => pressOn('Usage', 'Export CSV'),
      'backup.make': () => pressOn('Data', 'Back up to a file'),
      async 'pick a file'() {
        const [chooser] = await Promise.all([
          page.waitForEvent('filechooser'),
          pressOn('Data', 'Restore from a file'),
        ]);
        await chooser.setFiles(
          `tests/fixtures/${path.includes('the file is bad') ? 'saves' : 'backup'}-v1.json`,
        );
      },
      'restore.confirm': () => kiosk.press('Replace'),
      'restore.cancel': () => kiosk.press('Cancel'),
      'the restore succeeds': () => expectRestoreEnded(kiosk),
      close: () => kiosk.press('Close'),
    };

    return {
      act: (name) => acts[name]?.(),
      async see() {
        const { doing, notice } = expected.view();
        if (doing === 'reading') return expect(kiosk.button('Health')).toBeVisible();
        if (PASSING.includes(doing)) return;
        if (doing === 'closed') return kiosk.expectScreen('attract');
        await expect(kiosk.screen).toContainText(SIGHTS[doing]);
        await expect(page.getByRole('timer')).toHaveCount(Number(doing === 'cooling'));
        await expect(page.getByRole('dialog')).toHaveCount(Number(doing === 'confirming'));
        await expect(page.getByRole('status')).toHaveText(
          notice ? new RegExp(NOTICES[notice.kind]) : '',
        );
      },
    };
  },
};
