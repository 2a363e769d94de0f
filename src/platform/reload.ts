const RETRY_MS = 5000;

/** With the host away, a reload would end on the browser's error page, which never tries again. */
export function reloadWhenReachable(): void {
  const tryOnce = async (): Promise<void> => {
    if ((await fetch(location.href, { cache: 'no-store' })).ok) reload();
  };
  setInterval(() => void tryOnce().catch(() => undefined), RETRY_MS);
}

export function reload(): void {
  location.reload();
}
