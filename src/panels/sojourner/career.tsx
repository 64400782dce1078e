import type { ReactNode } from 'react';
import { career } from '../../rules/sojourner/text/career';
import type { CareerParts } from '../common/career/career-parts';
import { NumberedJournal } from '../common/journal/NumberedJournal';

export const EncounterJournal = (): ReactNode => <NumberedJournal chapterName="Encounter" />;

export const CAREER: CareerParts = { career, Journal: EncounterJournal };
