import { entryLine } from '../../core/sheet/entries';
import type { Printout } from '../../core/text/printout';
import { burdenOf, isMelee, isMissile } from '../moves/items';
import { speedOf } from '../moves/statuses';
import { conditionsOf, tableText } from '../readings';
import { dieFor, PROFILE, skillNames, skillOf, type BLANK_ENTRIES, type Sheet } from '../sheet';
import { HARMS, RANKS, TALLIES, TRACKS } from '../tables';

type Figures = {
  [List in keyof typeof BLANK_ENTRIES]: (entry: Sheet[List][number]) => (string | false | null)[];
};

export function rankText(boosts: number): string {
  return `d${dieFor(boosts)} ${RANKS[boosts]}`;
}

const boonText = ({ boon, boonFrom }: { boon: string; boonFrom: number }): string | false =>
  boon !== '' && `${boon} on ${boonFrom}+`;

/** Each kind of entry in a few words, for its row and for paper. */
export const FIGURES: Figures = {
  skills: ({ boosts, physical }) => [rankText(boosts), physical && 'Physical'],
  abilities: (ability) => [
    ability.cost,
    ...ability.traits,
    ability.skill,
    ability.stress > 0 && `${ability.stress} Stress`,
    boonText(ability),
  ],
  items: (item) => [
    item.place,
    item.weapon,
    item.twoHanded && 'Two-Handed',
    isMelee(item) && `reach ${item.reach}`,
    isMissile(item) && `range ${item.increment}, ${item.maxRange} at most`,
    item.blocksStress > 0 && `blocks ${item.blocksStress} Stress`,
    item.blocksDamage > 0 && `blocks ${item.blocksDamage} Damage`,
    boonText(item),
    `Burden ${item.burden}`,
  ],
};

export function burdenText(sheet: Sheet): string {
  const { burden, limit, most } = burdenOf(sheet);
  return `Burden ${burden} of ${limit}${burden > limit ? `, ${most} at most` : ''}`;
}

export function sojournerPrintout(sheet: Sheet): Printout {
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
