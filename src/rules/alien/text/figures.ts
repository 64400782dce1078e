import { weightText } from '../../core/sheet/entries';
import { signed } from '../../core/sheet/numbers';
import { isDeadly } from '../moves/harm/harm';
import { loadOf, type BLANK_ENTRIES, type Sheet } from '../sheet';
import { RANGES } from '../tables';

type Figures = {
  [List in keyof typeof BLANK_ENTRIES]: (entry: Sheet[List][number]) => (string | false | null)[];
};

export const NOT_CARRIED = 'not carried';

/** Each kind of entry in a few words, for its row and for paper. */
export const FIGURES: Figures = {
  talents: ({ secondPush, thrifty, doubleLoad }) => [
    secondPush && `second push on ${secondPush}`,
    thrifty && 'two fewer supply dice',
    Boolean(doubleLoad) && 'carries twice as much',
  ],
  gear: ({ quarters, armor, worn, stored }) => [
    Boolean(stored) && NOT_CARRIED,
    armor > 0 && `armor ${armor}${worn ? ', worn' : ''}`,
    `weight ${weightText(quarters)}`,
  ],
  supplies: ({ rating, breathing }) => [`rating ${rating}`, breathing && 'rolled every stretch'],
  weapons: ({ bonus, damage, kind, maxRange, feed, ammo, reloads, piercing, stored }) => [
    Boolean(stored) && NOT_CARRIED,
    bonus !== 0 && `bonus ${signed(bonus)}`,
    `damage ${damage}`,
    piercing && 'piercing',
    kind !== 'melee' && (RANGES[maxRange]?.toLowerCase() ?? null),
    feed !== 'nothing' && `ammo ${ammo} · reloads ${reloads}`,
  ],
  injuries: (injury) => [
    isDeadly(injury) && `lethal, every ${injury.limit}`,
    injury.days > 0 && `${injury.days} days`,
    injury.surgery && 'needs surgery',
  ],
};

export function loadText(sheet: Sheet): string {
  const { carried, limit } = loadOf(sheet);
  return `load ${weightText(carried)} of ${weightText(limit)}`;
}
