const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatTime(at: number): string {
  return format.format(at);
}

/** An ISO date with no time would be read as midnight in Greenwich, which is the day before further west. NaN if `day` is no date. */
export const noonOf = (day: string): number => Date.parse(`${day}T12:00`);

export function formatDate(day: string): string {
  const at = noonOf(day);
  return Number.isNaN(at) ? day : new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function formatHour(at: number): string {
  return new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

/** The year is left out if it is that of `now`. */
export function formatDay(at: number, now?: number): string {
  const isThisYear = now !== undefined && new Date(now).getFullYear() === new Date(at).getFullYear();
  const year = isThisYear ? undefined : 'numeric';
  return new Date(at).toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long', year });
}

const DAY_MS = 24 * 60 * 60 * 1000;
const midnightBefore = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

/** "yesterday" or "7 days ago", by the calendar. */
export function daysAgo(at: number, now: number): string {
  const days = Math.round((midnightBefore(at) - midnightBefore(now)) / DAY_MS);
  return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(days, 'day');
}

export function sameDay(at: number, other: number | undefined): boolean {
  return other !== undefined && midnightBefore(at) === midnightBefore(other);
}
