import * as v from 'valibot';
import { listKind } from '../../core/book/list-kind';
import { isNone, unreadable, wholeIn, yesIn } from '../../core/importer/cells';
import {
  asState,
  DAMAGE,
  EMPTY,
  flagColumn,
  isBareLoad,
  isExactly,
  leftOfFull,
  numberColumn,
  optionIn,
  QUANTITY_COLUMN,
  WEIGHT,
  type Column,
} from '../../core/importer/columns';
import { assumed, given, type FieldValues, type ImportedFields } from '../../core/importer/imported';
import { MODIFIER_LIMITS } from '../../core/sheet/entries';
import { guessKind, kindColumn, suggestedKind, type Evidence } from '../../year-zero/weapon-kinds';
import { blankWeapon, ENTRY_SCHEMAS, LIMITS, WEAPON_KIND_RULES } from '../sheet';
import { RANGES } from '../tables';
import { modifiersOf, STORED } from './columns';

/** The first edition calls the nearest range Engaged. */
const RANGE_WORDS = [...RANGES, 'Engaged'];
const rangeText = (index: unknown): string => RANGES[Number(index)]?.toLowerCase() ?? '';

export function rangeIn(word: string): number {
  if (/^\s*\d+\s*$/.test(word)) return wholeIn(word.trim(), { min: 1, max: RANGES.length }) - 1;
  return RANGES.indexOf(optionIn(word.replace(/engaged/i, 'Adjacent'), RANGES));
}

/** The game has no numbers for ranges. A table that does was most likely copied out of Foundry. */
function ranges(cell: string, values: FieldValues): ImportedFields {
  return /\d/.test(cell) ? assumed(values, { why: `that is what ${cell} means in Foundry` }) : given(values);
}

/** "Long", or the shortest and the longest: "S/L", "Short to Long". */
const RANGE: Column = {
  id: 'maxRange',
  headings: ['Range', 'Max range', 'Longest range', 'Rng'],
  read(cell) {
    if (isNone(cell)) return given({ maxRange: 0 });
    const [first = 0, second, third] = cell.split(/[/\p{Pd}−]|\bto\b/iu).map(rangeIn);
    if (third !== undefined || (second ?? first) < first)
      unreadable('is not a shortest range and then a longest');
    return ranges(cell, second === undefined ? { maxRange: first } : { minRange: first, maxRange: second });
  },
  show: ({ maxRange }) => `range ${rangeText(maxRange)}`,
  takesBare: (text) => isExactly(RANGE_WORDS, text),
};

const LEAST_RANGE: Column = {
  id: 'minRange',
  headings: ['Shortest range', 'Min range', 'Minimum range'],
  read: (cell) => ranges(cell, { minRange: isNone(cell) ? 0 : rangeIn(cell) }),
  show: ({ minRange }) => minRange !== 0 && `shortest range ${rangeText(minRange)}`,
};

const ONE_SHOT = given({ feed: 'single shot', fullAmmo: 1 });

const AMMO: Column = {
  id: 'fullAmmo',
  alsoSets: ['feed'],
  headings: ['Ammo', 'Ammo rating', 'Mag', 'Magazine'],
  read(cell) {
    if (/^(?:single|one)(?:[ -]shot)?$/i.test(cell)) return ONE_SHOT;
    const [left, full = cell] = leftOfFull(cell) ?? [];
    const fullAmmo = isNone(cell) ? 0 : wholeIn(full, LIMITS.figure);
    const ammo = left === undefined ? undefined : wholeIn(left, LIMITS.figure);
    return given({ fullAmmo, feed: fullAmmo > 0 ? 'ammo' : 'nothing', ammo });
  },
  show: ({ feed, fullAmmo }) =>
    ({ nothing: 'no ammo', ammo: `ammo ${fullAmmo}` })[String(feed)] ?? String(feed),
  takesBare: isBareLoad,
};

/** Reads whether a weapon is single-shot, which the ammo column then shows. */
const SINGLE_SHOT: Column = {
  id: 'singleShot',
  headings: ['Single shot', 'One shot'],
  isFlag: true,
  read: (cell) => (yesIn(cell) ? ONE_SHOT : {}),
  show: () => false,
};

const LOADED: Column = {
  ...asState(numberColumn('ammo', ['Loaded', 'Ammo now', 'Ammo left'], LIMITS.figure)),
  phrases: [EMPTY],
  show: ({ ammo, fullAmmo }) => (ammo === fullAmmo ? 'fully loaded' : `loaded ${ammo}`),
};

const BONUS: Column = {
  ...numberColumn('bonus', ['Bonus', 'Bonus dice', 'Modifier', 'Mod'], MODIFIER_LIMITS, { showsZero: true }),
  takesBare: (text) => /^[+\p{Pd}−]\d$/u.test(text),
};

function evidenceIn({ feed, fullAmmo, ammo, reloads, maxRange }: FieldValues): Evidence {
  const isLoaded = feed === undefined ? Boolean(ammo) || Boolean(reloads) : feed !== 'nothing';
  return {
    shots: isLoaded ? Number(fullAmmo ?? 2) : 0,
    reaches: maxRange === undefined ? undefined : Number(maxRange) > 0,
  };
}

const AMMO_COLUMNS = ['ammo', 'reloads'];

export const WEAPONS = listKind({
  id: 'weapons',
  title: 'Weapons',
  nouns: ['Weapon', 'Weapons', 'Gun', 'Firearm'],
  needsFigures: true,
  columns: [
    kindColumn(),
    BONUS,
    numberColumn('damage', DAMAGE, LIMITS.figure, { showsZero: true }),
    RANGE,
    LEAST_RANGE,
    AMMO,
    LOADED,
    numberColumn(
      'reloads',
      ['Reloads', 'Spare reloads', 'Mags', 'Magazines', 'Spare mags', 'Spare magazines'],
      LIMITS.figure,
      { unit: /^[x×]/i, showsZero: true },
    ),
    WEIGHT,
    QUANTITY_COLUMN,
    flagColumn('piercing', ['Armor piercing', 'Armour piercing', 'AP', 'Piercing']),
    flagColumn('fullAuto', ['Full auto', 'Auto']),
    SINGLE_SHOT,
    modifiersOf([]),
    STORED,
  ],
  wear: ['ammo', 'setAside', 'stored'],
  given: v.partial(ENTRY_SCHEMAS.weapons),
  guess: (fields) => (fields.kind ? {} : guessKind(fields.name, evidenceIn(fields), { feed: 'nothing' })),
  usual(fields) {
    const { name, kind, fullAmmo, ammo, minRange = 0 } = fields;
    const blank = blankWeapon(kind ?? suggestedKind(name, evidenceIn(fields)) ?? 'rifle');
    return {
      ...blank,
      ammo: fullAmmo ?? blank.ammo,
      fullAmmo: Math.max(ammo ?? 0, blank.fullAmmo),
      reloads: 0,
      maxRange: Math.max(minRange, blank.maxRange),
    };
  },
  settled: ({ kind, feed, ammo, fullAmmo, minRange, maxRange }) => ({
    minRange: Math.min(minRange, maxRange),
    ...(feed === 'single shot'
      ? { ammo: Math.min(1, ammo), fullAmmo: 1 }
      : { fullAmmo: Math.max(ammo, fullAmmo) }),
    ...WEAPON_KIND_RULES[kind].fixed,
  }),
  unusedColumns({ kind, feed }) {
    if (kind === 'melee') return [...AMMO_COLUMNS, 'fullAmmo', 'maxRange'];
    if (kind === 'thrown') return [...AMMO_COLUMNS, 'fullAmmo'];
    return feed === 'nothing' ? AMMO_COLUMNS : [];
  },
});
