import { useEffect, useState } from 'react';
import type { Career } from '../../../rules/core/career/career';
import { addToTallies, noTallies, type Tallies } from '../../../rules/core/career/tally';
import type { OpenCharacter } from '../../../store/open/open-character';
import { areStepsAwaited } from '../../../store/open/save-state';
import { useIsOutOfReach } from '../characters';
import { useLogArrival } from '../journal/use-log-arrival';
import { useOpenCharacter, useSafety, useSheetState } from '../open-character';

const BATCH = 500;

/** Counts a character's log when a screen first asks. What undo can no longer reach is counted once, and the rest each time. */
export class CareerCounter {
  latest: Tallies | null = null;
  private settled = { tallies: noTallies(), revision: 0, id: '' };
  private counting: Promise<unknown> = Promise.resolve();
  private readonly character: Pick<OpenCharacter, 'store' | 'entries'>;
  private readonly career: Career;

  constructor(character: CareerCounter['character'], career: Career) {
    this.character = character;
    this.career = career;
  }

  /** It rejects if the log cannot be read. */
  count(): Promise<Tallies> {
    const done = this.counting.then(() => this.countNow());
    this.counting = done.catch(() => undefined);
    return done;
  }

  private async countNow(): Promise<Tallies> {
    const { character, career } = this;
    const { record, steps } = character.store.getState().timeline;
    const lastSettled = (steps[0]?.revision ?? record.revision + 1) - 1;
    // An import or a safe copy can replace the log.
    const [known] = await character.entries(this.settled.revision, this.settled.revision);
    if ((known?.id ?? '') !== this.settled.id || lastSettled < this.settled.revision)
      this.settled = { tallies: noTallies(), revision: 0, id: '' };
    for (let from = this.settled.revision + 1; from <= lastSettled; from += BATCH) {
      const entries = await character.entries(from, Math.min(lastSettled, from + BATCH - 1));
      const { revision, id } = entries.at(-1) ?? this.settled;
      this.settled = { tallies: addToTallies(this.settled.tallies, entries, career), revision, id };
    }
    const rest = await character.entries(lastSettled + 1, Math.max(lastSettled + 1, record.revision));
    return (this.latest = addToTallies(structuredClone(this.settled.tallies), rest, career));
  }
}

const counters = new WeakMap<OpenCharacter, { counter: CareerCounter; stage: string | null }>();

/** The open character's figures. They are null until counted, and while the log cannot be read or is still coming from a safe copy. */
export function useTallies(career: Career): Tallies | null {
  const character = useOpenCharacter();
  const { head } = useSheetState().timeline.record;
  const isWaiting = useSafety(areStepsAwaited);
  const isOutOfReach = useIsOutOfReach();
  const { isComing, stage } = useLogArrival();
  const [tallies, setTallies] = useState(counters.get(character)?.counter.latest ?? null);
  useEffect(() => {
    if (isWaiting) return undefined;
    const known = counters.get(character);
    const isGood = known && (stage === null || known.stage === stage);
    const counter = isGood ? known.counter : new CareerCounter(character, career);
    if (!isGood) counters.set(character, { counter, stage });
    const stop = new AbortController();
    const show = (found: Tallies | null): void => (stop.signal.aborted ? undefined : setTallies(found));
    counter.count().then(show, () => show(null));
    return () => stop.abort();
    // oxlint-disable-next-line react/exhaustive-deps -- each new head means a new entry to count, as does reaching storage
  }, [character, career, head, isWaiting, isOutOfReach, stage]);
  return isComing ? null : tallies;
}
