import { addEntry } from '../../core/sheet/entries';
import { GameTable } from '../../core/testing/table';
import { twilight } from '../game';
import { blankSheet } from '../moves/creation';
import { BLANK_ENTRIES } from '../sheet';
import { rules } from '../table';

/** C in every attribute, so both capacities are 4, and no skills, unless told otherwise. Lists take entries' own fields. */
export function soldier({ ratings = {}, travel = {}, ...given } = {}) {
  const sheet = { ...blankSheet(), name: 'Novak', creating: false };
  Object.assign(sheet.ratings, ratings);
  Object.assign(sheet.travel, travel);
  for (const [key, value] of Object.entries(given)) {
    if (key in BLANK_ENTRIES)
      value.forEach((fields) => addEntry(sheet[key], { ...BLANK_ENTRIES[key], name: key, ...fields }));
    else sheet[key] = value;
  }
  return sheet;
}

export const table = (given) => new GameTable(twilight.withMoves(rules.moves), soldier(given));
