import { blankEntry, entryWithId } from '../../core/sheet/entries';
import { ratingsFor } from '../moves/skill-roll';
import { blankWeapon, skillOf, type Sheet, type Weapon } from '../sheet';
import { CLOSE_SITUATIONS, RANGED_SITUATIONS, type AttackSituation, type Rating } from '../tables';

export const UNARMED: Weapon = {
  ...blankEntry(),
  ...blankWeapon('melee'),
  id: 0,
  name: 'Unarmed',
  damage: 1,
  crit: 4,
  armorModifier: 3,
};

export function weaponOf(sheet: Sheet, id: number | null): Weapon {
  return id === null ? UNARMED : entryWithId(sheet.weapons, id);
}

export function isRanged({ kind }: Weapon): boolean {
  return kind !== 'melee';
}

/** A throw is one slow action, with no aiming before it. */
export function isAimed(weapon: Weapon): boolean {
  return isRanged(weapon) && weapon.kind !== 'thrown';
}

export function situationsFor(weapon: Weapon): AttackSituation[] {
  return isRanged(weapon) ? RANGED_SITUATIONS : CLOSE_SITUATIONS;
}

/** A mounted heavy weapon is fired on Agility. */
export function attackRatings(weapon: Weapon, mounted?: boolean): Rating[] {
  const skill = skillOf(weapon);
  return mounted && skill === 'Heavy Weapons' ? ['Agility', skill] : ratingsFor(skill);
}

export function mostAmmoDice({ rateOfFire, loaded }: Weapon): number {
  return Math.min(rateOfFire, loaded);
}
