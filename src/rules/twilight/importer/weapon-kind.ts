import * as v from 'valibot';
import type { Fields } from '../../core/book/entries';
import { listKind } from '../../core/book/list-kind';
import { wholeIn } from '../../core/importer/cells';
import {
  asState,
  DAMAGE,
  EMPTY,
  flagColumn,
  isBareLoad,
  leftOfFull,
  numberColumn,
  QUANTITY_COLUMN,
  textColumn,
  WEIGHT,
  type Column,
} from '../../core/importer/columns';
import {
  given,
  guessed,
  valuesIn,
  type FieldValues,
  type ImportedFields,
} from '../../core/importer/imported';
import { MODIFIER_LIMITS } from '../../core/sheet/entries';
import { whole } from '../../core/sheet/fields';
import { guessKind, kindColumn, suggestedKind, type Evidence } from '../../year-zero/weapon-kinds';
import type { WeaponKind } from '../../year-zero/weapons';
import { BLANK_ENTRIES, blankWeapon, ENTRY_SCHEMAS, LIMITS, WEAPON_KIND_RULES, type Weapon } from '../sheet';
import { mended, MODIFIERS, PACKED, reliabilityColumn } from './columns';

/** Which sort of long gun some words make it. Other kinds of weapon have no such sorts. */
export function longGunFields(words: string, kind: unknown): { handy?: boolean; shotgun?: boolean } {
  if (kind !== 'rifle') return {};
  return { handy: /carbine|sub-?\s?machine|\bsmgs?\b/i.test(words), shotgun: /shotgun/i.test(words) };
}

function evidenceIn({
  magazine = 0,
  rateOfFire = 0,
  loaded = 0,
  spare,
  mags,
  jammed,
  range,
}: FieldValues): Evidence {
  const isGun = Boolean(spare || mags || jammed);
  return {
    shots: Math.max(Number(magazine), Number(rateOfFire), Number(loaded), Number(isGun)),
    reaches: range === undefined ? undefined : Number(range) > 0,
  };
}

function blankOf(fields: Partial<Weapon>): ReturnType<typeof blankWeapon> {
  return blankWeapon(fields.kind ?? suggestedKind(fields.name ?? '', evidenceIn(fields)) ?? 'rifle');
}

/** A kind that is stated leaves the name no say in whether it is a shotgun or a carbine. */
function guess(fields: Fields): ImportedFields {
  if (fields.kind) return guessed(longGunFields('', fields.kind));
  const kind = guessKind(fields.name, evidenceIn(fields), { magazine: 0, rateOfFire: 0 });
  return { ...kind, ...guessed(longGunFields(fields.name, valuesIn(kind).kind)) };
}

const size = numberColumn(
  'magazine',
  ['Magazine', 'Mag', 'Mag size', 'Magazine size', 'Capacity'],
  LIMITS.rounds,
  {
    unit: /(?:rounds|rds)$/i,
  },
);
const MAGAZINE: Column = {
  ...size,
  read(cell) {
    const [left, full = cell] = leftOfFull(cell) ?? [];
    return { ...size.read(full), ...given({ loaded: left && wholeIn(left, LIMITS.rounds) }) };
  },
  show: ({ magazine }) => (magazine ? `magazine ${magazine}` : 'no ammunition'),
  takesBare: isBareLoad,
};

const LOADED: Column = {
  ...asState(numberColumn('loaded', ['Loaded', 'Rounds loaded'], LIMITS.rounds)),
  phrases: [EMPTY],
  show: ({ loaded, magazine }) => (loaded === magazine ? 'fully loaded' : `loaded ${loaded}`),
};

/** A sheet counts spare rounds alone, so spare magazines are added to those. */
export function withMagazinesAsRounds<W extends Pick<Weapon, 'spare' | 'magazine'>>({
  mags = 0,
  ...weapon
}: W & { mags?: number }): Omit<W, 'mags'> {
  return { ...weapon, spare: Math.min(LIMITS.rounds.max, weapon.spare + mags * weapon.magazine) };
}

const AMMO_COLUMNS = ['loaded', 'spare', 'mags'];
const GUN_COLUMNS = [...AMMO_COLUMNS, 'magazine', 'rateOfFire'];
const UNUSED: Partial<Record<WeaponKind, string[]>> = {
  pistol: ['handy'],
  melee: [...GUN_COLUMNS, 'range'],
  thrown: GUN_COLUMNS,
};

export const WEAPONS = listKind({
  id: 'weapons',
  title: 'Weapons',
  nouns: ['Weapon', 'Weapons', 'Gun', 'Firearm'],
  needsFigures: true,
  columns: [
    kindColumn(longGunFields),
    reliabilityColumn(BLANK_ENTRIES.weapons.reliability),
    numberColumn('rateOfFire', ['Rate of fire', 'ROF'], LIMITS.figure, { showsZero: true }),
    numberColumn('damage', DAMAGE, LIMITS.figure, { showsZero: true }),
    numberColumn('crit', ['Crit', 'Critical'], LIMITS.figure, { showsZero: true }),
    textColumn('blast', ['Blast']),
    numberColumn('range', ['Range', 'Rng'], LIMITS.rounds, { unit: /hex(?:es)?$/i, showsZero: true }),
    MAGAZINE,
    LOADED,
    numberColumn(
      'armorModifier',
      ['Armor modifier', 'Armor', 'Armour', 'Armor mod', 'Armour modifier'],
      MODIFIER_LIMITS,
    ),
    WEIGHT,
    QUANTITY_COLUMN,
    numberColumn('spare', ['Spare rounds', 'Spare'], LIMITS.rounds),
    numberColumn('mags', ['Spare magazines', 'Spare mags', 'Magazines', 'Mags', 'Reloads'], LIMITS.figure, {
      unit: /^[x×]/i,
    }),
    { ...flagColumn('shotgun', ['Is a shotgun']), show: ({ shotgun }) => Boolean(shotgun) && 'shotgun' },
    flagColumn('handy', ['Carbine or SMG']),
    MODIFIERS,
    asState(flagColumn('jammed', ['Jammed'])),
    PACKED,
  ],
  wear: ['loaded', 'spare', 'jammed', 'packed', 'setAside'],
  asNew: mended,
  given: v.partial(v.object({ ...ENTRY_SCHEMAS.weapons.entries, mags: whole(LIMITS.figure) })),
  guess,
  usual(fields) {
    const blank = blankOf(fields);
    const magazine = fields.magazine ?? Math.max(blank.magazine, fields.loaded ?? 0);
    return { ...blank, ...longGunFields(fields.name, blank.kind), magazine, loaded: magazine };
  },
  settled: ({ kind, loaded, magazine, spare, mags = 0 }) => ({
    mags: Math.min(mags, Math.floor((LIMITS.rounds.max - spare) / Math.max(1, magazine))),
    loaded: Math.min(loaded, magazine),
    ...WEAPON_KIND_RULES[kind].fixed,
  }),
  command: (weapon, adding) => adding(withMagazinesAsRounds(weapon)),
  unusedColumns: ({ kind, magazine }) => [...(UNUSED[kind] ?? []), ...(magazine === 0 ? AMMO_COLUMNS : [])],
});
