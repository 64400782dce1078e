import * as v from 'valibot';
import { refuse, type Turn } from '../core/engine/turn';
import {
  entryWithId,
  onRequest,
  playEntry,
  QUARTERS,
  type Entry,
  type EntryOptions,
} from '../core/sheet/entries';
import { shortText, whole } from '../core/sheet/fields';

export const WEAPON_KINDS = ['pistol', 'rifle', 'melee', 'thrown', 'heavy'] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const weaponFields = {
  kind: v.picklist(WEAPON_KINDS),
  /** What one spare magazine or reload weighs. */
  reloadQuarters: whole(QUARTERS),
  /** The values that it had before its kind fixed them, which it gets back with a kind that does not. */
  setAside: v.optional(v.record(v.string(), v.union([v.number(), v.boolean(), shortText]))),
};
type Kinded = Entry & v.InferOutput<v.ObjectSchema<typeof weaponFields, undefined>>;

/** For each kind, the figures that a new one starts with, and the fields that follow from being one. */
export type Kinds<W> = Record<WeaponKind, { usual: Partial<W>; fixed?: Partial<W> }>;

export function newWeapon<W>(blank: W, kinds: Kinds<W>, kind: WeaponKind): W {
  return { ...blank, ...kinds[kind].usual, ...kinds[kind].fixed, kind };
}

function only(fields: object, keys: object = {}): object {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key in keys));
}

/** Changing a weapon's kind, and changing it back, loses nothing. */
export function changeKind<W extends object>(
  weapon: W & Kinded,
  blank: object,
  kinds: Kinds<W>,
  from: WeaponKind,
): void {
  const { usual, fixed } = kinds[weapon.kind];
  Object.assign(weapon, only({ ...blank, ...usual, ...weapon.setAside }, kinds[from].fixed));
  delete weapon.setAside;
  if (fixed) Object.assign(weapon, { setAside: only(weapon, fixed) }, fixed);
}

const hasKind = v.object({ kind: weaponFields.kind });

/** A new weapon starts from its kind. `keepSense` is given the weapon, what it was, and what was edited. */
export function editWeapon<W extends Kinded>(
  turn: Turn<unknown>,
  weapons: W[],
  blankOf: (kind: WeaponKind) => Omit<W, keyof Entry>,
  keepSense: (weapon: W, before: Omit<W, keyof Entry>, edit: object) => void,
  command: EntryOptions,
): void {
  const { id, edit } = command;
  if (edit && 'kind' in edit && !v.is(hasKind, edit)) refuse('There is no such kind of weapon.');
  const before =
    id === null ? blankOf(v.is(hasKind, edit) ? edit.kind : 'rifle') : { ...entryWithId(weapons, id) };
  const edited = playEntry(turn, weapons, before, command);
  if (edit) keepSense(entryWithId(weapons, edited.id), before, edit);
}

export function requireOneLeft({ name, quantity }: Entry): void {
  if (quantity === 0) refuse(`You have no ${name} left.`);
}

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
  return weapons.map((weapon) => onRequest(weapon, skillOf(weapon)));
}
