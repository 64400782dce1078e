import { createStore, type StoreApi } from 'zustand';
import type { Database } from '../storage/database';
import { Outdated, problemOf, Stalled, TooNew } from '../storage/problems';

/**
 * The deadline is three seconds, counted in ticks. A single timer would run out while the page was frozen or busy,
 * before the page had had a turn to hear storage's answer.
 */
const TICK_MS = 500;
const TICKS_TO_STALL = 6;

type Work<Result> = (db: Database) => Promise<Result>;

/** What keeps all work from storage. A stall passes, and only a reload ends being outdated. */
export type Obstacle = 'stalled' | 'outdated' | null;

/**
 * The one place where the database is reached, and so the one deadline. Passing it aborts and repeats nothing, so no
 * write is applied twice. `read` and `write` are each one transaction, which is no stall once it has begun, however
 * long it takes.
 */
export interface StorageAccess {
  obstacle: StoreApi<Obstacle>;
  /** For short work with nothing to fall back on, such as a save. It waits out a stall. */
  wait<Result>(work: Work<Result>): Promise<Result>;
  /** A read rejects with `Stalled` as soon as storage stalls. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** It is refused during a stall. One that was asked for earlier waits, so a rejection means that nothing was changed. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Rejects with `Stalled` as soon as storage is, and leaves `pending` to run on. */
  unlessStalled<Result>(pending: Promise<Result>): Promise<Result>;
}

interface Listeners {
  /** The connection was closed, as the browser does when site data is cleared. */
  onClose(this: void): void;
  /** Some work was refused, because what it would change is a later release's. */
  onTooNew(this: void): void;
}

export function createStorageAccess(
  load: () => Promise<Database>,
  { onClose, onTooNew }: Listeners,
): StorageAccess {
  const obstacle = createStore<Obstacle>(() => null);
  const isStalled = (): boolean => obstacle.getState() === 'stalled';
  const waiting = new Set<{ hasBegun: boolean }>();
  let silentTicks = 0;
  let ticker: ReturnType<typeof setInterval> | undefined;

  let loading: Promise<Database> | undefined;
  async function loadOnce(): Promise<Database> {
    try {
      const db = await load();
      db.on('close', onClose);
      db.onNewerFormat(() => obstacle.setState('outdated'));
      return db;
    } catch (error) {
      loading = undefined;
      throw error;
    }
  }

  function tick(): void {
    // Work that waits behind this page's own long transaction is not stalled either.
    if ([...waiting].some(({ hasBegun }) => hasBegun)) return answered();
    silentTicks += 1;
    if (silentTicks >= TICKS_TO_STALL && !obstacle.getState()) obstacle.setState('stalled');
  }

  function answered(): void {
    silentTicks = 0;
    if (isStalled()) obstacle.setState(null);
  }

  /** The deadline covers fetching Dexie and opening the database, which an upgrade can block. */
  async function timed<Result>(work: (db: Database, begun: () => void) => Promise<Result>): Promise<Result> {
    if (obstacle.getState() === 'outdated') throw new Outdated();
    const job = { hasBegun: false };
    if (waiting.size === 0) ticker = setInterval(tick, TICK_MS);
    waiting.add(job);
    try {
      return await work(await (loading ??= loadOnce()), () => void (job.hasBegun = true));
    } catch (error) {
      if (problemOf(error) === 'outdated') obstacle.setState('outdated');
      if (error instanceof TooNew) onTooNew();
      throw error;
    } finally {
      waiting.delete(job);
      if (waiting.size === 0) clearInterval(ticker);
      answered();
    }
  }

  function inTransaction<Result>(mode: 'reading' | 'writing', work: Work<Result>): Promise<Result> {
    if (isStalled()) return Promise.reject(new Stalled());
    return timed((db, begun) =>
      db[mode](async () => {
        // A transaction answers its requests in order, so the first answer says that it has begun.
        db.bin.get('').then(begun, () => undefined);
        return await work(db);
      }),
    );
  }

  function unlessStalled<Result>(pending: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const check = (): void => void (isStalled() && reject(new Stalled()));
      const stop = obstacle.subscribe(check);
      void pending.then(resolve, reject).finally(stop);
      check();
    });
  }

  return {
    obstacle,
    wait: (work) => timed((db) => work(db)),
    read: (work) => unlessStalled(inTransaction('reading', work)),
    write: (work) => inTransaction('writing', work),
    unlessStalled,
  };
}
