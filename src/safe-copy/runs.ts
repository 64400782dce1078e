// A log is kept in runs of revisions. Long runs keep a head small, and short ones at the end keep a tap's upload small.

/** The lengths of runs are multiples of the 50 entries that storage packs into a row. */
const LONG = 250;
const SHORT = 50;

export interface Run {
  slot: string;
  from: number;
  to: number;
  isLong: boolean;
}

/** The runs of a log whose last revision is this. Oldest first. */
export function runsUpTo(revision: number): Run[] {
  const runs: Run[] = [];
  for (let from = 1; from <= revision;) {
    const isLong = from % LONG === 1 && from + LONG - 1 <= revision;
    const to = Math.min(revision, from + (isLong ? LONG : SHORT) - 1);
    runs.push({ slot: `${from}-${to}`, from, to, isLong });
    from = to + 1;
  }
  return runs;
}

export function runIn(slot: string): Pick<Run, 'from' | 'to'> | null {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(slot) ?? [];
  return from && to ? { from: Number(from), to: Number(to) } : null;
}
