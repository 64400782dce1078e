import type { ReactNode } from 'react';
import { useSheetState } from '../open-character';
import { JournalPanel } from './JournalPanel';

const MOST_LISTED = 500;

/** The journal of a game whose chapters have numbers and no names. */
export function NumberedJournal({ chapterName = 'Session' }: { chapterName?: string }): ReactNode {
  const current = useSheetState().timeline.record.summary.chapter ?? 0;
  const chapters = Array.from({ length: Math.min(current, MOST_LISTED) }, (_, back) => ({
    number: current - back,
    name: `${chapterName} ${current - back}`,
  }));
  return <JournalPanel chapterName={chapterName} chapters={chapters} />;
}
