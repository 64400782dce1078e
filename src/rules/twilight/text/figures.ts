import { weightText } from '../../core/sheet/entries';
import { plural, signed } from '../../core/sheet/numbers';
import { loadOf, SIDES, type BLANK_ENTRIES, type Sheet } from '../sheet';

type Figures = {
  [List in keyof typeof BLANK_ENTRIES]: (entry: Sheet[List][number]) => (string | false | null)[];
};

/** Each kind of entry in a few words, for its row and for paper. */
export const FIGURES: Figures = {
  specialties: () => [],
  gear: ({ quarters, packed, reliability, armor, covers }) => [
    armor > 0 && `armor ${armor} on ${covers.join(', ') || 'nothing'}`,
    reliability !== null && `reliability ${reliability}`,
    `weight ${weightText(quarters)}`,
    packed && 'in the backpack',
  ],
  weapons: ({ jammed, damage, crit, armorModifier, blast, magazine, loaded, spare, reliability, packed }) => [
    jammed && 'JAMMED',
    magazine > 0 && `${loaded}/${magazine} rounds`,
    spare > 0 && plural(spare, 'spare round'),
    `damage ${damage}, crit ${crit}`,
    armorModifier !== 0 && `armor ${signed(armorModifier)}`,
    blast !== '' && `blast ${blast}`,
    `reliability ${reliability}`,
    packed && 'in the backpack',
  ],
  vehicles: (vehicle) => [
    vehicle.tank > 0 && `fuel ${vehicle.fuel} of ${vehicle.tank}`,
    `reliability ${vehicle.reliability}`,
    `armor ${SIDES.map((side) => vehicle[side]).join('/')}`,
    `travel ${vehicle.travelOnRoad}/${vehicle.travelOffRoad}`,
    vehicle.cargo + vehicle.carrying > 0 && `cargo ${vehicle.carrying} of ${vehicle.cargo}`,
  ],
  injuries: ({ location, limit, days }) => [
    location,
    limit && `lethal, every ${limit}`,
    days > 0 && `${days} days`,
  ],
};

export function loadText(sheet: Sheet): string {
  const { combat, backpack, limit } = loadOf(sheet);
  return `on you ${weightText(combat)}, packed ${weightText(backpack)}, of ${weightText(limit)} each`;
}
