/**
 * `stalled`: storage neither answers nor fails, as when another page holds a transaction open.
 * `outdated`: a later release has taken over this device's storage.
 */
export type StorageProblem = 'full' | 'disconnected' | 'unavailable' | 'stalled' | 'outdated';

export class Stalled extends Error {
  override name = 'Stalled';
}

export class Outdated extends Error {
  override name = 'VersionError';
}

/** One thing in storage is of a later format than this release's, and was left untouched. */
export class TooNew extends Error {}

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
  if (names.includes('VersionError')) return 'outdated';
  if (names.includes('Stalled')) return 'stalled';
  if (names.includes('QuotaExceededError')) return 'full';
  return names.includes('UnknownError') ? 'disconnected' : 'unavailable';
}
