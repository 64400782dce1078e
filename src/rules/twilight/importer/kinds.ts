import * as v from 'valibot';
import { isNone, unreadable, wholeIn } from '../../core/importer/cells';
import {
  ARMOR,
  DAMAGE,
  flagColumn,
  numberColumn,
  optionIn,
  optionsIn,
  QUANTITY_COLUMN,
  textColumn,
  WEIGHT,
  type Column,
} from '../../core/importer/columns';
import type { Fields } from '../../core/book/entries';
import { listKind } from '../../core/book/list-kind';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { MODIFIER_LIMITS, weightText } from '../../core/sheet/entries';
import { whole, type Limits } from '../../core/sheet/fields';
import { healingColumn, INJURY_ROW, KIND, likelyKind, limitColumn } from '../../year-zero/columns';
import { usualCover } from '../moves/by-hand';
import {
  BLANK_ENTRIES,
  blankWeapon,
  ENTRY_SCHEMAS,
  LIMITS,
  SIDES,
  WEAPON_KIND_RULES,
  type Weapon,
} from '../sheet';
import { ATTRIBUTES, LOCATIONS, SKILLS, SPANS } from '../tables';
import { FIGURES } from '../text/figures';
import { foeKind } from '../../core/gm/foe-kind';
import { referee } from '../table/referee';

const SHORT = {
  str: 'Strength',
  agl: 'Agility',
  agi: 'Agility',
  int: 'Intelligence',
  emp: 'Empathy',
  cuf: 'Coolness under fire',
};
const MODIFIERS = modifiersColumn([...ATTRIBUTES, ...SKILLS, 'Coolness under fire'], SHORT);
const reliability = (none: number | null): Column =>
  numberColumn('reliability', ['Reliability', 'Rel'], LIMITS.figure, { none });

const mended = (fields: Fields): Fields =>
  fields.reliability === 0 ? { ...fields, reliability: BLANK_ENTRIES.weapons.reliability } : fields;

function blankOf({
  name = '',
  kind,
  magazine,
  rateOfFire,
  range,
}: Partial<Weapon>): ReturnType<typeof blankWeapon> {
  const shots = Math.max(magazine ?? 0, rateOfFire ?? 0);
  return blankWeapon(
    kind ?? likelyKind(name, { shots, reaches: range === undefined ? undefined : range > 0 }),
  );
}

export const WEAPONS = listKind({
  id: 'weapons',
  title: 'Weapons',
  nouns: ['Weapon', 'Weapons', 'Gun', 'Firearm'],
  needsFigures: true,
  columns: [
    KIND,
    reliability(BLANK_ENTRIES.weapons.reliability),
    numberColumn('rateOfFire', ['Rate of fire', 'ROF'], LIMITS.figure),
    numberColumn('damage', DAMAGE, LIMITS.figure),
    numberColumn('crit', ['Crit', 'Critical'], LIMITS.figure),
    textColumn('blast', ['Blast']),
    numberColumn('range', ['Range', 'Rng'], LIMITS.rounds, { unit: /hex(?:es)?$/i }),
    numberColumn('magazine', ['Magazine', 'Mag', 'Mag size', 'Magazine size', 'Capacity'], LIMITS.rounds, {
      unit: /(?:rounds|rds)$/i,
    }),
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
    flagColumn('shotgun', ['Is a shotgun']),
    MODIFIERS,
  ],
  wear: ['loaded', 'spare', 'jammed', 'packed', 'setAside'],
  asNew: mended,
  given: v.pipe(
    v.partial(v.object({ ...ENTRY_SCHEMAS.weapons.entries, mags: whole(LIMITS.figure) })),
    v.transform(({ mags, ...weapon }) => {
      if (mags === undefined) return weapon;
      const size = weapon.magazine ?? blankOf(weapon).magazine;
      return { ...weapon, spare: Math.min(LIMITS.rounds.max, (weapon.spare ?? 0) + mags * size) };
    }),
  ),
  usual(given) {
    const { name, magazine } = given;
    const blank = blankOf(given);
    const isRifle = blank.kind === 'rifle';
    return {
      ...blank,
      loaded: magazine ?? blank.magazine,
      handy: blank.handy || (isRifle && /carbine|sub-?machine|\bsmg\b/i.test(name)),
      shotgun: isRifle && /shotgun/i.test(name),
    };
  },
  settled: ({ kind }) => WEAPON_KIND_RULES[kind].fixed,
  figures: (weapon) => [
    weapon.kind,
    weapon.rateOfFire > 0 && `rate of fire ${weapon.rateOfFire}`,
    weapon.range > 0 && `range ${weapon.range}`,
    ...FIGURES.weapons(weapon),
    `weight ${weightText(weapon.quarters)}`,
  ],
});

const COVERS: Column = {
  id: 'covers',
  headings: ['Covers', 'Location', 'Locations', 'Coverage'],
  read: (cell) => (isNone(cell) ? {} : { covers: optionsIn(cell, LOCATIONS) }),
};

export const GEAR = listKind({
  id: 'gear',
  title: 'Gear and armor',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Armor', 'Armour'],
  columns: [
    QUANTITY_COLUMN,
    WEIGHT,
    numberColumn('armor', ARMOR, LIMITS.figure),
    COVERS,
    reliability(null),
    MODIFIERS,
  ],
  wear: ['packed'],
  asNew: mended,
  given: v.partial(ENTRY_SCHEMAS.gear),
  usual: ({ name, armor }) => ({ ...BLANK_ENTRIES.gear, covers: armor ? usualCover(name) : [] }),
  figures: FIGURES.gear,
});

export const SPECIALTIES = listKind({
  id: 'specialties',
  title: 'Specialties',
  nouns: ['Specialty', 'Specialties', 'Speciality', 'Specialities'],
  columns: [MODIFIERS],
  given: v.partial(ENTRY_SCHEMAS.specialties),
  usual: () => BLANK_ENTRIES.specialties,
});

/** Several numbers in one cell, as "8/4". One number alone stands for them all. */
function slashed(keys: readonly string[], headings: Column['headings'], limits: Limits): Column {
  return {
    id: keys.join(),
    headings,
    read(cell) {
      const parts = cell.split('/').map((part) => (isNone(part.trim()) ? 0 : wholeIn(part.trim(), limits)));
      if (parts.length !== 1 && parts.length !== keys.length)
        unreadable(`is not ${keys.length} numbers with / between them`);
      return Object.fromEntries(keys.map((key, index) => [key, parts[index] ?? parts[0]]));
    },
  };
}

export const VEHICLES = listKind({
  id: 'vehicles',
  title: 'Vehicles',
  nouns: ['Vehicle', 'Vehicles'],
  needsFigures: true,
  columns: [
    reliability(BLANK_ENTRIES.vehicles.reliability),
    slashed(['combatOnRoad', 'combatOffRoad'], ['Combat speed', 'Combat'], LIMITS.rounds),
    slashed(['travelOnRoad', 'travelOffRoad'], ['Travel speed', 'Travel'], LIMITS.rounds),
    numberColumn('front', ['Front armor', 'Front'], LIMITS.figure),
    slashed(SIDES.slice(1, 3), ['Side armor', 'Side', 'Sides'], LIMITS.figure),
    numberColumn('rear', ['Rear armor', 'Rear'], LIMITS.figure),
    textColumn('fuelType', ['Fuel type']),
    numberColumn('tank', ['Fuel capacity', 'Fuel cap', 'Tank'], LIMITS.bulk, { unit: /l(?:iters|itres)?$/i }),
    numberColumn('fuelUse', ['Fuel use', 'Fuel cons', 'Fuel consumption'], LIMITS.rounds),
    numberColumn('cargo', ['Cargo'], LIMITS.bulk),
    MODIFIERS,
  ],
  wear: ['fuel', 'carrying'],
  asNew: mended,
  given: v.partial(ENTRY_SCHEMAS.vehicles),
  usual: ({ tank = 0 }) => ({ ...BLANK_ENTRIES.vehicles, fuel: tank }),
  figures: FIGURES.vehicles,
});

const TABLE: Column = {
  id: 'location',
  headings: ['Location', 'Table', 'Hit location'],
  read: (cell) => (isNone(cell) ? {} : { location: optionIn(cell, LOCATIONS) }),
};

const INJURIES = listKind({
  id: 'injuries',
  title: 'Injuries',
  nouns: ['Injury', 'Injuries', 'Critical injury'],
  columns: [TABLE, INJURY_ROW, limitColumn(SPANS), healingColumn(LIMITS.rounds), MODIFIERS],
  wear: ['unwritten'],
  given: v.partial(ENTRY_SCHEMAS.injuries),
  objection: ({ row, location }) =>
    Boolean(row) && !location && 'It has a number, and no location to say which table that is on.',
  usual: () => BLANK_ENTRIES.injuries,
  figures: (injury) => [injury.row !== null && `number ${injury.row}`, ...FIGURES.injuries(injury)],
});

export const KINDS = [GEAR, WEAPONS, SPECIALTIES, VEHICLES, INJURIES, foeKind(referee)];
