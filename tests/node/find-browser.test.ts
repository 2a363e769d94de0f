import { expect, test } from 'vitest';
import { findBrowser, hasDisplay } from '../../src/node/launcher/find-browser.ts';

const ENVIRONMENTS = {
  linux: { PATH: '/usr/local/bin:/usr/bin' },
  darwin: { PATH: '/usr/bin', HOME: '/Users/ann' },
  win32: { PATH: 'C:\\Windows;D:\\bin', 'PROGRAMFILES(X86)': 'C:\\x86', LOCALAPPDATA: 'C:\\Ann' },
};

const systemWith = (platform, ...programs) => ({
  platform,
  env: ENVIRONMENTS[platform],
  isProgram: (path) => programs.includes(path),
});

test.for([
  ['linux', '/usr/bin/chromium-browser'],
  ['linux', '/usr/local/bin/google-chrome-stable'],
  ['linux', '/usr/bin/microsoft-edge'],
  ['darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['darwin', '/Users/ann/Applications/Chromium.app/Contents/MacOS/Chromium'],
  ['win32', 'C:\\x86\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['win32', 'C:\\Ann\\Google\\Chrome\\Application\\chrome.exe'],
  ['win32', 'D:\\bin\\chromium.exe'],
])('on %s it finds %s', ([platform, path]) => {
  expect(findBrowser(undefined, systemWith(platform, path))).toBe(path);
  expect(findBrowser(undefined, systemWith(platform))).toBeUndefined();
});

test('a chosen browser is a path or a name, and no other stands in for it', () => {
  const system = systemWith('linux', '/usr/bin/chromium', '/usr/bin/mine', '/opt/mine');
  expect(findBrowser('/opt/mine', system)).toBe('/opt/mine');
  expect(findBrowser('mine', system)).toBe('/usr/bin/mine');
  expect(findBrowser('typo', system)).toBeUndefined();
});

test.for([
  ['linux', {}, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
])('whether %s with %j has a display', ([platform, env, expected]) => {
  expect(hasDisplay({ platform, env })).toBe(expected);
});
