import type { StoreApi } from 'zustand';
import { problemOf, Stalled, type StorageProblem } from '../storage/problems';
import type { Device } from './device';
import type { Status } from './status';
import type { StorageAccess } from './storage-access';

const RETRY_MS = 3000;

type Job = () => Promise<void>;

export interface SaveQueue {
  /** Jobs run one at a time, as soon as the screen is drawn, and again until they succeed. One that is waiting under `key` is replaced. */
  add(key: string, job: Job): void;
  /** Resolves once every job has succeeded, or has failed once more, or storage has stalled. */
  flush(): Promise<void>;
  /** Ends the retrying, as closing the page does. */
  stop(): void;
}

export function createSaveQueue(
  { storage, painted }: Pick<Device, 'painted'> & { storage: StorageAccess },
  status: StoreApi<Status>,
  onDrained: () => void,
): SaveQueue {
  const jobs = new Map<string, Job>();
  let draining: Promise<void> | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  /** Why a job failed in the latest round. */
  let failure: StorageProblem | null = null;

  function report(): void {
    const problem = storage.obstacle.getState() ?? failure;
    if (problem !== status.getState().problem) status.setState({ problem });
  }
  storage.obstacle.subscribe((obstacle) => {
    report();
    if (!obstacle && failure) void flush();
  });

  async function drain(): Promise<void> {
    // The job that was added may be one of several.
    await Promise.resolve();
    // If this fails, so do the jobs, and their errors name the problem.
    if (failure === 'unavailable' || failure === 'disconnected')
      await storage.wait((db) => db.reconnect()).catch(() => undefined);
    // A full disk can keep the database from opening at all.
    else if (failure === 'full')
      await storage.wait(async (db) => db.hasFailed() && db.reconnect()).catch(() => undefined);

    const failed = new Map<string, Job>();
    let problem: StorageProblem | null = null;
    // A Map's iterator reaches the jobs that are added while it runs. One failure holds up no other character.
    for (const [key, job] of jobs) {
      jobs.delete(key);
      try {
        if (failed.has(key) || stopped) failed.set(key, job);
        else await job();
      } catch (error) {
        failed.set(key, job);
        problem ??= problemOf(error);
      }
    }
    failed.forEach((job, key) => jobs.set(key, job));
    if (problem && problem !== 'outdated' && !stopped) retry = setTimeout(flush, RETRY_MS);
    draining = null;
    failure = problem;
    report();
    onDrained();
  }

  function flush(): Promise<void> {
    clearTimeout(retry);
    // A job that has stalled stays under way, and is not started again. Only the waiting for it ends.
    return storage.unlessStalled((draining ??= drain())).catch((error: unknown) => {
      if (!(error instanceof Stalled)) throw error;
    });
  }

  return {
    add(key, job) {
      jobs.set(key, job);
      // The screen goes first. What it shows is written ahead by then.
      void (painted?.().then(flush) ?? flush());
    },
    flush,
    stop() {
      stopped = true;
      clearTimeout(retry);
    },
  };
}
