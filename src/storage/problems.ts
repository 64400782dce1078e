/** `stalled`: storage neither answers nor fails, as when another page holds a transaction open. */
export type StorageProblem = 'full' | 'disconnected' | 'unavailable' | 'stalled';

export class Stalled extends Error {
  override name = 'Stalled';
}

function namesIn(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  return [
    ...('name' in error ? [String(error.name)] : []),
    ...('inner' in error ? namesIn(error.inner) : []),
  ];
}

/** Dexie wraps the browser's error, whose name tells the problems apart. */
export function problemOf(error: unknown): StorageProblem {
  const names = namesIn(error);
  if (names.includes('Stalled')) return 'stalled';
  if (names.includes('QuotaExceededError')) return 'full';
  return names.includes('UnknownError') ? 'disconnected' : 'unavailable';
}
