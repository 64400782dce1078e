import type { ReactNode } from 'react';
import type { Command } from '../../rules/psiops/game';
import { career } from '../../rules/psiops/text/career';
import type { CareerParts } from '../common/career/career-parts';
import { JournalPanel } from '../common/journal/JournalPanel';
import { useSheet } from './bound';
import { PastMission } from './mission/PastMission';

export function MissionJournal(): ReactNode {
  const { mission, record } = useSheet().sheet;
  const chapters = [...record, ...(mission ? [mission] : [])]
    .map(({ number, name, notes }) => ({ number, name, words: notes }))
    .toReversed();
  return <JournalPanel chapterName="Mission" chapters={chapters} />;
}

export const CAREER: CareerParts = {
  career,
  writeUp: (number, notes): Command => ({ type: 'editMission', number, edit: { notes } }),
  Past: PastMission,
  Journal: MissionJournal,
};
