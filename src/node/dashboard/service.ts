/** `gridlight dashboard install-service`. It writes a systemd unit, and starts nothing. */
import { join } from 'node:path';
import { hidePasswords } from '../arguments.ts';
import { COMMAND_FILE } from '../package.ts';
import { write } from '../service/install.ts';
import { quote } from '../service/unit.ts';
import { UserError } from '../user-error.ts';
import { checkTimeZone } from './clock.ts';
import type { DashboardOptions } from './run.ts';

const NAME = 'gridlight-dashboard';
const SECRETS_FILE = `/etc/${NAME}.env`;

export interface ServiceOptions extends DashboardOptions {
  user: string;
  root: string;
  dryRun?: boolean;
}

export function installDashboardService(options: ServiceOptions): void {
  const { port, user, database } = options;
  checkTimeZone();
  if (port === 0) throw new UserError('A service needs a fixed port, or kiosks cannot find it.');
  if (!/^[a-z_][\w.-]*$/i.test(user)) throw new UserError(`"${user}" is not an account’s name.`);
  if (database !== undefined && hidePasswords(database) !== database) {
    throw new UserError(
      'Every user can read a unit. Leave the password out of the address, and set PGPASSWORD ' +
        `in ${SECRETS_FILE}.`,
    );
  }

  if (options.webhook && options.webhook !== process.env.GRIDLIGHT_WEBHOOK) {
    throw new UserError(
      `Every user can read a unit. Leave --webhook out, and set GRIDLIGHT_WEBHOOK in ${SECRETS_FILE}.`,
    );
  }

  const path = join(options.root, `/etc/systemd/system/${NAME}.service`);
  const unit = unitFile(options);
  if (options.dryRun) {
    console.log(`# ${path}\n${unit}`);
    return;
  }
  if (process.platform !== 'linux') throw new UserError('The service needs Linux with systemd.');
  write(path, unit);
  console.log(
    `The account "${user}" must exist, and be able to run ${COMMAND_FILE}\n` +
      `Set GRIDLIGHT_STAFF_PASSWORD and any PGPASSWORD in ${SECRETS_FILE}, for only root to read.\n` +
      'For alerts, set GRIDLIGHT_WEBHOOK there too.\n' +
      `To start now and at every boot: systemctl daemon-reload && systemctl enable --now ${NAME}`,
  );
}

function unitFile(options: ServiceOptions): string {
  const { port, host, dataDir, config, database, staffPasswordFile, trustProxy, user } = options;
  const command = [process.execPath, COMMAND_FILE, 'dashboard', '--port', String(port)];
  command.push('--host', host, '--data-dir', dataDir);
  if (config !== undefined) command.push('--config', config);
  if (database !== undefined) command.push('--database', database);
  if (staffPasswordFile !== undefined) command.push('--staff-password-file', staffPasswordFile);
  if (trustProxy) command.push('--trust-proxy');
  if (options.keepDays) command.push('--keep-days', String(options.keepDays));

  // systemd makes a folder under /var/lib and hands it to the user.
  const stateFolder = /^\/var\/lib\/([\w.-]+)$/.exec(dataDir)?.[1];
  const state = stateFolder ? `StateDirectory=${stateFolder}\nStateDirectoryMode=0700\n` : '';
  const zone = process.env.TZ ? `Environment=${quote(`TZ=${process.env.TZ}`)}\n` : '';

  return `# Written by "gridlight dashboard install-service".
[Unit]
Description=Gridlight dashboard
Wants=network-online.target
After=network-online.target postgresql.service
# Never give up: a full disk may have room again tomorrow.
StartLimitIntervalSec=0

[Service]
User=${user}
${state}${zone}EnvironmentFile=-${SECRETS_FILE}
ExecStart=${command.map(quote).join(' ')}
Restart=always
RestartSec=5
TimeoutStopSec=20
NoNewPrivileges=yes
SyslogIdentifier=${NAME}

[Install]
WantedBy=multi-user.target
`;
}
