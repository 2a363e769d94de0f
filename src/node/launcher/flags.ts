/** The command line that makes Chromium a kiosk. */

const KIOSK_FLAGS = [
  '--kiosk',
  '--noerrdialogs',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  '--password-store=basic',
  '--use-mock-keychain',
  '--autoplay-policy=no-user-gesture-required',
  '--disable-pinch',
  '--disable-features=Translate,OverscrollHistoryNavigation',
  '--disable-component-update',
  '--disable-background-networking',
  '--disable-sync',
  // Closing the window must end the process, or it would pass for a dead page.
  '--disable-background-mode',
  // A hidden or covered window must still send its heartbeat.
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

/** Chromium ignores this one. It tells a later launcher whose browser this is. */
export const OWNER_FLAG = '--gridlight-launcher';

export function profileFlag(profile: string): string {
  return `--user-data-dir=${profile}`;
}

export function kioskFlags(profile: string): string[] {
  return [
    profileFlag(profile),
    `${OWNER_FLAG}=${process.pid}`,
    ...KIOSK_FLAGS,
    ...(process.env.WAYLAND_DISPLAY ? ['--ozone-platform=wayland'] : []),
    // Chromium will not start as root with its sandbox. Everyone else keeps it.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}
