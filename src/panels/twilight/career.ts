import { career } from '../../rules/twilight/text/career';
import type { CareerParts } from '../common/career/career-parts';
import { NumberedJournal } from '../common/journal/NumberedJournal';

export const CAREER: CareerParts = { career, Journal: NumberedJournal };
