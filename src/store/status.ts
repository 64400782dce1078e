import { createStore, type StoreApi } from 'zustand';
import type { Advance } from '../storage/batches';
import type { StorageProblem } from '../storage/problems';

/** What concerns every screen. */
export interface Status {
  /** Stays set until everything that failed has succeeded. */
  problem: StorageProblem | null;
  /** The long job under way. `percent` is null while its size is unknown. */
  progress: { label: string; percent: number | null } | null;
  /** What was rescued from an earlier page, or left untouched, in sentences for the player. */
  recovered: string[];
}

export function createStatus(): StoreApi<Status> {
  return createStore<Status>(() => ({ problem: null, progress: null, recovered: [] }));
}

export function tell(status: StoreApi<Status>, news: readonly string[]): void {
  if (news.length > 0)
    status.setState(({ recovered }) => ({ recovered: [...new Set([...recovered, ...news])] }));
}

export const NEWER_DATA =
  'A newer Dogtag has saved something here, which this tab has left untouched. Reload to update.';

/** A job with fewer log entries than this is over before a bar could be read. */
const WORTH_A_BAR = 2000;
/** Progress is shown in coarse steps, since the job waits a frame for each to be drawn. */
const PERCENT_A_STEP = 10;

export async function withProgress<Result>(
  status: StoreApi<Status>,
  label: string,
  rows: number | null,
  work: (advance: Advance) => Promise<Result>,
): Promise<Result> {
  if (rows !== null && rows < WORTH_A_BAR) return work(() => undefined);
  let done = 0;
  status.setState({ progress: { label, percent: rows && 0 } });
  try {
    return await work((more) => {
      done += more;
      const percent =
        rows && Math.min(100, PERCENT_A_STEP * Math.floor((100 * done) / rows / PERCENT_A_STEP));
      if (percent !== status.getState().progress?.percent) status.setState({ progress: { label, percent } });
    });
  } finally {
    status.setState({ progress: null });
  }
}
