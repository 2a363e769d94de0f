/** Whether the local clock has read `time` (`HH:MM`) at any moment after `since`, up to `now`. */
export function hasStruck(time: string, since: Date, now: Date): boolean {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const daysAgo = (days: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days, hours, minutes);
  const latest = daysAgo(0) <= now ? daysAgo(0) : daysAgo(1);
  return latest > since;
}
