import type { ReactNode } from 'react';
import { useSheetState } from '../open-character';
import { LogPanel } from './LogPanel';

const MOST_LISTED = 500;

/** The log of a game whose chapters have numbers and no names. */
export function ChapterLog({ chapterName = 'Session' }: { chapterName?: string }): ReactNode {
  const current = useSheetState().timeline.record.summary.chapter ?? 0;
  const chapters = Array.from({ length: Math.min(current, MOST_LISTED) }, (_, back) => ({
    number: current - back,
    name: `${chapterName} ${current - back}`,
  }));
  return <LogPanel chapterName={chapterName} chapters={chapters} />;
}
