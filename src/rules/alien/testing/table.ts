import { addEntry } from '../../core/sheet/entries';
import { GameTable } from '../../core/testing/table';
import { alien } from '../game';
import { rules } from '../table';
import { blankSheet } from '../moves/creation';
import { BLANK_ENTRIES } from '../sheet';

/** 2 in every attribute, so Health 2 and Resolve 2, unless told otherwise. Lists take entries' own fields. */
export function crew({ ratings = {}, ...given } = {}) {
  const sheet = { ...blankSheet(), name: 'Quinn', creating: false };
  Object.assign(sheet.ratings, ratings);
  for (const [key, value] of Object.entries(given)) {
    if (key in BLANK_ENTRIES) sheet[key] = [];
    if (key in BLANK_ENTRIES)
      value.forEach((fields) => addEntry(sheet[key], { ...BLANK_ENTRIES[key], name: key, ...fields }));
    else sheet[key] = value;
  }
  return sheet;
}

export const table = (given) => new GameTable(alien.withMoves(rules.moves), crew(given));
