/** What differs between systems in looking at processes and ending them. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const IS_WINDOWS = process.platform === 'win32';

/** Empty when there is no such process. Not for Windows. */
export function commandLineOf(pid: number): string {
  if (process.platform !== 'linux') {
    const { output } = spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)]);
    return (output as (Buffer | null)[] | null)?.[1]?.toString().trim() ?? '';
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}

export function askToEnd(pid: number): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid)]);
  else signal(pid, 'SIGTERM');
}

/** Kills a process that leads its own group, and all that it started. */
export function killGroup(pid: number): void {
  if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else signal(-pid, 'SIGKILL');
}

export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has gone already.
  }
}
