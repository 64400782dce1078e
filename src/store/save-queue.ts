import { create } from 'zustand';
import { reconnect } from '../storage/database';
import { faultOf, type StorageFault } from '../storage/faults';

const RETRY_MS = 3000;

interface Saving {
  busy: boolean;
  /** Stays set until everything that failed has been stored. */
  fault: StorageFault | null;
}

export const useSaving = create<Saving>(() => ({ busy: false, fault: null }));

const jobs = new Map<string, () => Promise<void>>();
let draining: Promise<void> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

async function drain(): Promise<void> {
  // Let the screen update first.
  await Promise.resolve();
  let disconnected = (useSaving.getState().fault ?? 'full') !== 'full';
  let fault: StorageFault | null = null;
  // A Map's iterator reaches the jobs that are added while it runs.
  for (const [key, job] of jobs) {
    jobs.delete(key);
    try {
      if (disconnected) await reconnect();
      disconnected = false;
      await job();
    } catch (error) {
      if (!jobs.has(key)) jobs.set(key, job);
      fault = faultOf(error);
      retry = setTimeout(flush, RETRY_MS);
      break;
    }
  }
  draining = null;
  useSaving.setState({ busy: false, fault });
}

/** Resolves once everything queued has been stored, or has failed to be. */
export function flush(): Promise<void> {
  clearTimeout(retry);
  draining ??= drain();
  return draining;
}

/** Jobs run one at a time, at once, and again until they succeed. One that is waiting under `key` is replaced. */
export function enqueue(key: string, job: () => Promise<void>): void {
  jobs.set(key, job);
  useSaving.setState({ busy: true });
  void flush();
}
