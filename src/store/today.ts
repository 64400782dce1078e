/** The player's own calendar date, in ISO form. */
export function today(at: number = Date.now()): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
