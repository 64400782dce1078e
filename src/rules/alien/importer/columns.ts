import { asState, flagColumn, type Column } from '../../core/importer/columns';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { SCORES } from '../../core/sheet/entries';
import { ATTRIBUTES, SKILLS } from '../tables';

const SHORT = {
  str: 'Strength',
  agl: 'Agility',
  agi: 'Agility',
  wit: 'Wits',
  emp: 'Empathy',
  'max health': 'Health',
  'maximum health': 'Health',
};

/** `headings` are any more that the column goes by. */
export function modifiersOf(headings?: readonly string[]): Column {
  return modifiersColumn([...ATTRIBUTES, ...SKILLS, ...SCORES], SHORT, headings);
}

export const STORED = asState(flagColumn('stored', ['Not carried', 'Stored', 'Stored away', 'In a locker']));
