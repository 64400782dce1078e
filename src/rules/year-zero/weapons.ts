import { onRequest, type Entry } from '../core/sheet/entries';

/**
 * The weapons whose modifiers bear on a roll. `used` is the id of the one that it is made with, null for bare hands,
 * or undefined for a roll that is no attack. That takes a weapon's bonus to its own skill only if the player asks.
 */
export function weaponsBearing<W extends Entry>(
  weapons: readonly W[],
  used: number | null | undefined,
  skillOf: (weapon: W) => string,
): W[] {
  if (used !== undefined) return weapons.filter(({ id }) => id === used);
  return weapons.map((weapon) => (weapon.modifier?.on === skillOf(weapon) ? onRequest(weapon) : weapon));
}
