import { create } from 'zustand';
import type { Advance } from '../storage/batches';

/** A job with fewer log entries than this is over before a bar could be read. */
const WORTH_A_BAR = 2000;

/** The long job under way. `percent` is null while its size is unknown. */
export const useProgress = create<{ label: string | null; percent: number | null }>(() => ({
  label: null,
  percent: null,
}));

export async function withProgress<Result>(
  label: string,
  rows: number | null,
  work: (advance: Advance) => Promise<Result>,
): Promise<Result> {
  if (rows !== null && rows < WORTH_A_BAR) return work(() => undefined);
  let done = 0;
  useProgress.setState({ label, percent: rows && 0 });
  try {
    return await work((more) => {
      done += more;
      const percent = rows && Math.min(100, Math.floor((100 * done) / rows));
      if (percent !== useProgress.getState().percent) useProgress.setState({ label, percent });
    });
  } finally {
    useProgress.setState({ label: null });
  }
}
