import type { ReactNode } from 'react';
import { useSheetState } from '../open-character';
import { JournalPanel } from './JournalPanel';
import type { Chapter } from './view';

const MOST_LISTED = 500;

interface NumberedJournalProps {
  chapterName?: string;
  /** The number of the latest chapter, for a sheet that can be between two. */
  latest?: number;
  /** The chapters that have a name as well as a number. */
  named?: readonly Chapter[];
}

/** The journal of a game whose chapters go by their numbers. */
export function NumberedJournal({ chapterName = 'Session', latest, named }: NumberedJournalProps): ReactNode {
  const current = useSheetState().timeline.record.summary.chapter ?? latest ?? 0;
  const chapters = Array.from({ length: Math.min(current, MOST_LISTED) }, (_, back) => ({
    number: current - back,
    name: named?.find(({ number }) => number === current - back)?.name ?? `${chapterName} ${current - back}`,
  }));
  return <JournalPanel chapterName={chapterName} chapters={chapters} />;
}
