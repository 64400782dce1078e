import { rowsFor } from '../../core/dice/tables';
import { importedFoe, namesLine } from '../../core/gm/imported-foe';
import { assumed, given, type ImportedEntry } from '../../core/importer/imported';
import { UNARMED } from '../combat/weapons';
import { ratingsFor } from '../moves/skill-roll';
import { armorOn, hitCapacity, skillOf, stressCapacity, type Sheet } from '../sheet';
import { LETTERS, LOCATIONS, NERVE } from '../tables';
import { FOES } from './kinds';

/** A character as a foe, who attacks with the hardest-hitting weapon that is not thrown. */
export function foeOf(sheet: Sheet, notes: string): ImportedEntry {
  const { ratings } = sheet;
  const [weapon] = sheet.weapons
    .filter(({ kind }) => kind !== 'thrown')
    .toSorted((a, b) => Number(a.kind === 'melee') - Number(b.kind === 'melee') || b.damage - a.damage);
  const [attribute = 0, skill = 0] = ratingsFor(weapon ? skillOf(weapon) : 'Close Combat').map(
    (name) => ratings[name],
  );
  const { damage, crit, armorModifier, rateOfFire } = weapon ?? UNARMED;
  const fields = {
    ...given({ hits: hitCapacity(sheet), nerves: stressCapacity(sheet), coolness: ratings[NERVE[0]] }),
    ...given(rowsFor(LOCATIONS, (location) => armorOn(sheet, location)?.armor ?? 0)),
    ...given({ attribute, skill, crit, armorModifier, rateOfFire }),
    ...given({ strength: ratings.Strength, closeCombat: ratings['Close Combat'] }),
    ...assumed({ damage }, { why: weapon?.name ?? 'unarmed' }),
  };
  const grades = Object.entries(ratings).flatMap(([name, level]) =>
    level > 0 ? `${name} ${LETTERS[level]}` : [],
  );
  return importedFoe(FOES, sheet.name, fields, [
    grades.join(', '),
    namesLine('Weapons', sheet.weapons),
    namesLine('Specialties', sheet.specialties),
    namesLine('Gear', sheet.gear),
    notes,
  ]);
}
