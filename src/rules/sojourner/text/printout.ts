import { entryLine } from '../../core/sheet/entries';
import type { Printout } from '../../core/text/printout';
import { speedOf } from '../moves/statuses';
import { conditionsOf, tableText } from '../readings';
import { PROFILE, skillNames, skillOf, type Sheet } from '../sheet';
import { HARMS, TALLIES, TRACKS } from '../tables';
import { burdenText, FIGURES, rankText } from './figures';

export function printout(sheet: Sheet): Printout {
  return {
    figures: [
      ...TRACKS.map((track) => ({
        label: sheet.examples.includes(track) ? `${track} (example)` : track,
        value: String(sheet[track]),
      })),
      ...[...HARMS, ...TALLIES].map((label) => ({ label, value: String(sheet[label]) })),
      { label: 'Speed', value: String(speedOf(sheet).speed) },
    ],
    sections: [
      {
        title: 'Skills',
        lines: skillNames(sheet).map((label) => ({ label, text: rankText(skillOf(sheet, label).boosts) })),
      },
      {
        title: 'Profile',
        lines: [
          ...PROFILE.map((label) => ({ label, text: sheet.profile[label] })),
          { label: 'Size', text: sheet.size },
        ],
      },
      { title: 'Statuses', lines: conditionsOf(sheet).map((label) => ({ label })) },
      { title: 'Abilities', lines: sheet.abilities.map((entry) => entryLine(entry, FIGURES.abilities)) },
      {
        title: `Items · ${burdenText(sheet)}`,
        lines: sheet.items.map((entry) => entryLine(entry, FIGURES.items)),
      },
      {
        title: 'Your table’s settings',
        lines: Object.entries(tableText(sheet.table)).map(([label, text]) => ({ label, text })),
      },
    ],
  };
}
