import type { ReactNode } from 'react';
import { career } from '../../rules/beam-saber/text/career';
import type { CareerParts } from '../common/career/career-parts';
import { NumberedJournal } from '../common/journal/NumberedJournal';

export const MissionJournal = (): ReactNode => <NumberedJournal chapterName="Mission" />;

export const CAREER: CareerParts = { career, Journal: MissionJournal };
