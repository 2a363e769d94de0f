import { basename } from 'node:path';

/** Each make of browser reads its policies from a folder of its own. */
export function policyPath(browser: string | undefined): string {
  const name = basename(browser ?? 'chromium');
  let folder = '/etc/chromium';
  if (name.includes('edge')) folder = '/etc/opt/edge';
  else if (name.includes('google-chrome')) folder = '/etc/opt/chrome';
  return `${folder}/policies/managed/gridlight.json`;
}

/** Confines the browser to the app, even for a visitor who finds a keyboard. */
export function policyFile(port: number): string {
  const policy = {
    // `*` leaves out the browser's own pages.
    URLBlocklist: ['*', 'chrome://*', 'edge://*'],
    // The staff screen saves a backup as a download from a blob, and restores one from a file.
    URLAllowlist: [`http://127.0.0.1:${port}`, 'blob:*'],
    AllowFileSelectionDialogs: true,
    DownloadRestrictions: 0,
    PromptForDownloadLocation: true,

    DeveloperToolsAvailability: 2,
    IncognitoModeAvailability: 1,
    ExtensionInstallBlocklist: ['*'],
    BrowserSignin: 0,
    BrowserGuestModeEnabled: false,
    BrowserAddPersonEnabled: false,
    PrintingEnabled: false,
    TranslateEnabled: false,
    PasswordManagerEnabled: false,
    MetricsReportingEnabled: false,
  };
  return `${JSON.stringify(policy, null, 2)}\n`;
}
