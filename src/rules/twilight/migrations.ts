import * as v from 'valibot';
import { LOAD_LIMIT } from '../core/sheet/entries';
import { withCountedEntries } from '../core/sheet/format-2';

const format1 = v.looseObject({
  weapons: v.array(
    v.looseObject({
      skill: v.picklist(['Ranged Combat', 'Heavy Weapons', 'Close Combat']),
      handy: v.boolean(),
      quarters: v.number(),
    }),
  ),
  specialties: v.array(v.looseObject({ loadCarrier: v.boolean(), modifiers: v.array(v.unknown()) })),
  injuries: v.array(v.looseObject({})),
});

function toFormat2(stored: unknown): unknown {
  const sheet = v.parse(format1, withCountedEntries(stored));
  // However many specialties said so, format 1 raised the limit once.
  const carrier = sheet.specialties.findIndex(({ loadCarrier }) => loadCarrier);
  return {
    ...sheet,
    weapons: sheet.weapons.map(({ skill, ...weapon }) => {
      const gun = weapon.handy && weapon.quarters < 4 ? 'pistol' : 'rifle';
      const kind = { 'Ranged Combat': gun, 'Heavy Weapons': 'heavy', 'Close Combat': 'melee' }[skill];
      return { ...weapon, kind, reloadQuarters: 1 };
    }),
    specialties: sheet.specialties.map(({ loadCarrier: _carries, ...specialty }, index) => ({
      ...specialty,
      modifiers: [
        ...specialty.modifiers,
        ...(index === carrier ? [{ on: LOAD_LIMIT, amount: 4, always: true }] : []),
      ],
    })),
    injuries: sheet.injuries.map((injury) => ({ ...injury, row: null })),
    vehicles: [],
  };
}

export const migrations = [toFormat2];
