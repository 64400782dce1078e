import { burdenOf, isMelee, isMissile } from '../moves/items';
import { dieFor, type BLANK_ENTRIES, type Sheet } from '../sheet';
import { RANKS } from '../tables';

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
    isMissile(item) && `range ${item.increment} (max ${item.maxRange})`,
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
