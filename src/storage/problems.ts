export type StorageProblem = 'full' | 'disconnected' | 'unavailable';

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
  if (names.includes('QuotaExceededError')) return 'full';
  return names.includes('UnknownError') ? 'disconnected' : 'unavailable';
}
