import * as v from 'valibot';
import { withCountedEntries } from '../core/sheet/format-2';

const format1 = v.looseObject({
  weapons: v.array(
    v.looseObject({ melee: v.boolean(), quarters: v.number(), ammo: v.number(), fullAmmo: v.number() }),
  ),
  injuries: v.array(v.looseObject({})),
});

function toFormat2(stored: unknown): unknown {
  const sheet = v.parse(format1, withCountedEntries(stored));
  return {
    ...sheet,
    weapons: sheet.weapons.map(({ melee, ...weapon }) => {
      const gun = weapon.quarters < 4 ? 'pistol' : 'rifle';
      return {
        ...weapon,
        kind: melee ? 'melee' : gun,
        fullAmmo: Math.max(weapon.ammo, weapon.fullAmmo),
        reloadQuarters: 1,
      };
    }),
    injuries: sheet.injuries.map((injury) => ({ ...injury, row: null })),
  };
}

export const migrations = [toFormat2];
