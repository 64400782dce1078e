import * as v from 'valibot';
import { isNone, unreadable, wholeIn } from '../../core/importer/cells';
import {
  ARMOR,
  choiceColumn,
  DAMAGE,
  flagColumn,
  numberColumn,
  optionIn,
  QUANTITY_COLUMN,
  WEIGHT,
  type Column,
} from '../../core/importer/columns';
import { listKind } from '../../core/book/list-kind';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { MODIFIER_LIMITS, weightText } from '../../core/sheet/entries';
import { healingColumn, INJURY_ROW, KIND, likelyKind, limitColumn } from '../../year-zero/columns';
import { BLANK_ENTRIES, blankWeapon, ENTRY_SCHEMAS, LIMITS, WEAPON_KIND_RULES } from '../sheet';
import { ATTRIBUTES, RANGES, SKILLS, SPANS } from '../tables';
import { FIGURES } from '../text/figures';
import { foeKind } from '../../core/gm/foe-kind';
import { referee } from '../table/referee';

const RATINGS = [...ATTRIBUTES, ...SKILLS];
const SHORT = { str: 'Strength', agl: 'Agility', agi: 'Agility', wit: 'Wits', emp: 'Empathy' };
const MODIFIERS = modifiersColumn(RATINGS, SHORT);

const rangeIn = (word: string): number =>
  RANGES.indexOf(optionIn(word.replace(/engaged/i, 'Adjacent'), RANGES));

/** "Long", or the shortest and the longest: "S/L", "Short to Long". */
const RANGE: Column = {
  id: 'maxRange',
  headings: ['Range', 'Max range', 'Longest range', 'Rng'],
  read(cell) {
    if (isNone(cell)) return { maxRange: 0 };
    const [first = 0, second, third] = cell.split(/[/\p{Pd}−]|\bto\b/iu).map(rangeIn);
    if (third !== undefined || (second ?? first) < first)
      unreadable('is not a shortest range and then a longest');
    return second === undefined ? { maxRange: first } : { minRange: first, maxRange: second };
  },
};

const LEAST_RANGE: Column = {
  id: 'minRange',
  headings: ['Shortest range', 'Min range', 'Minimum range'],
  read: (cell) => (isNone(cell) ? {} : { minRange: rangeIn(cell) }),
};

const AMMO: Column = {
  id: 'fullAmmo',
  headings: ['Ammo', 'Ammo rating', 'Mag', 'Magazine'],
  read(cell) {
    if (/^(?:single|one)\b/i.test(cell)) return { feed: 'single shot', fullAmmo: 1 };
    const fullAmmo = isNone(cell) ? 0 : wholeIn(cell, LIMITS.figure);
    return { feed: fullAmmo > 0 ? 'ammo' : 'nothing', fullAmmo };
  },
};

export const WEAPONS = listKind({
  id: 'weapons',
  title: 'Weapons',
  nouns: ['Weapon', 'Weapons', 'Gun', 'Firearm'],
  needsFigures: true,
  columns: [
    KIND,
    numberColumn('bonus', ['Bonus', 'Bonus dice', 'Modifier', 'Mod'], MODIFIER_LIMITS),
    numberColumn('damage', DAMAGE, LIMITS.figure),
    RANGE,
    LEAST_RANGE,
    AMMO,
    numberColumn('reloads', ['Reloads'], LIMITS.figure, { unit: /^[x×]/i }),
    WEIGHT,
    QUANTITY_COLUMN,
    flagColumn('piercing', ['Armor piercing', 'Armour piercing', 'AP', 'Piercing']),
    flagColumn('fullAuto', ['Full auto', 'Auto']),
    modifiersColumn(RATINGS, SHORT, []),
  ],
  wear: ['ammo', 'setAside'],
  given: v.partial(ENTRY_SCHEMAS.weapons),
  objection: ({ minRange, maxRange }) =>
    Number(minRange) > Number(maxRange) && 'Its shortest range is beyond its longest.',
  usual({ name, kind, feed, fullAmmo, minRange = 0, maxRange }) {
    const shots = feed !== undefined && feed !== 'nothing' ? (fullAmmo ?? 2) : 0;
    const reaches = maxRange === undefined ? undefined : maxRange > 0;
    const blank = blankWeapon(kind ?? likelyKind(name, { shots, reaches }));
    return { ...blank, ammo: fullAmmo ?? blank.ammo, maxRange: Math.max(minRange, blank.maxRange) };
  },
  settled: ({ kind, minRange, maxRange }) => ({
    minRange: Math.min(minRange, maxRange),
    ...WEAPON_KIND_RULES[kind].fixed,
  }),
  figures: (weapon) => [
    weapon.kind,
    ...FIGURES.weapons(weapon),
    weapon.fullAuto && 'full auto',
    `weight ${weightText(weapon.quarters)}`,
  ],
});

export const GEAR = listKind({
  id: 'gear',
  title: 'Gear and armor',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Suit', 'Armor', 'Armour'],
  columns: [QUANTITY_COLUMN, WEIGHT, numberColumn('armor', ARMOR, LIMITS.figure), MODIFIERS],
  wear: ['worn'],
  given: v.partial(ENTRY_SCHEMAS.gear),
  usual: ({ armor = 0 }) => ({ ...BLANK_ENTRIES.gear, worn: armor > 0 }),
  figures: (item) => FIGURES.gear({ ...item, worn: false }),
});

export const TALENTS = listKind({
  id: 'talents',
  title: 'Talents',
  nouns: ['Talent', 'Talents'],
  columns: [choiceColumn('secondPush', ['Second push'], ATTRIBUTES, null), MODIFIERS],
  given: v.partial(ENTRY_SCHEMAS.talents),
  usual: () => BLANK_ENTRIES.talents,
  figures: FIGURES.talents,
});

export const SUPPLIES = listKind({
  id: 'supplies',
  title: 'Supplies',
  nouns: ['Supply', 'Supplies', 'Consumable'],
  columns: [numberColumn('rating', ['Supply rating', 'Rating'], LIMITS.figure)],
  wear: ['breathing'],
  given: v.partial(ENTRY_SCHEMAS.supplies),
  usual: () => BLANK_ENTRIES.supplies,
  figures: FIGURES.supplies,
});

const INJURIES = listKind({
  id: 'injuries',
  title: 'Injuries',
  nouns: ['Injury', 'Injuries', 'Critical injury'],
  columns: [
    INJURY_ROW,
    limitColumn(SPANS),
    numberColumn('deathModifier', ['Death roll modifier', 'Death roll'], MODIFIER_LIMITS),
    healingColumn(LIMITS.days),
    flagColumn('surgery', ['Surgery', 'Needs surgery']),
    MODIFIERS,
  ],
  wear: ['survived', 'unwritten'],
  given: v.partial(ENTRY_SCHEMAS.injuries),
  usual: () => BLANK_ENTRIES.injuries,
  figures: (injury) => [injury.row !== null && `number ${injury.row}`, ...FIGURES.injuries(injury)],
});

export const KINDS = [GEAR, WEAPONS, TALENTS, SUPPLIES, INJURIES, foeKind(referee)];
