import * as v from 'valibot';
import {
  choiceColumn,
  flagColumn,
  numberColumn,
  optionIn,
  optionsIn,
  QUANTITY_COLUMN,
  textColumn,
  type Column,
} from '../../core/importer/columns';
import { isNone } from '../../core/importer/cells';
import { listKind } from '../../core/book/list-kind';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { BLANK_ENTRIES, ENTRY_SCHEMAS, LIMITS } from '../sheet';
import { COSTS, DICE, MODIFIABLE, PLACES, SKILLS, TRAITS, WEAPONS } from '../tables';
import { FIGURES } from '../text/figures';
import { foeKind } from '../../core/gm/foe-kind';
import { referee } from '../table/referee';

const MODIFIERS = modifiersColumn(MODIFIABLE, {}, ['Bonus', 'Edge']);
const BOON = [
  textColumn('boon', ['Boon']),
  numberColumn('boonFrom', ['Boon from'], LIMITS.boonFrom, { none: LIMITS.boonFrom.max, unit: /\+$/ }),
];
const spaces = (id: 'reach' | 'increment' | 'maxRange', headings: Column['headings']): Column =>
  numberColumn(id, headings, LIMITS.spaces, { none: BLANK_ENTRIES.items[id], unit: /spaces?$/i });

export const ITEMS = listKind({
  id: 'items',
  title: 'Items',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Weapon', 'Armor'],
  columns: [
    QUANTITY_COLUMN,
    numberColumn('burden', ['Burden'], LIMITS.figure),
    numberColumn('price', ['Price', 'Cost'], LIMITS.tally, { unit: /\p{Sc}|money$/iu }),
    choiceColumn('weapon', ['Weapon type', 'Weapon'], WEAPONS, null),
    choiceColumn('place', ['Carried', 'Place'], PLACES, 'stowed'),
    flagColumn('thrown', ['Thrown']),
    flagColumn('twoHanded', ['Two-handed']),
    spaces('reach', ['Reach']),
    spaces('increment', ['Range', 'Range increment']),
    spaces('maxRange', ['Max range', 'Maximum range']),
    numberColumn('blocksStress', ['Blocks Stress'], LIMITS.figure),
    numberColumn('blocksDamage', ['Blocks Damage'], LIMITS.figure),
    ...BOON,
    MODIFIERS,
  ],
  wear: ['place', 'paid'],
  given: v.partial(ENTRY_SCHEMAS.items),
  usual: () => BLANK_ENTRIES.items,
  figures: FIGURES.items,
});

export const ABILITIES = listKind({
  id: 'abilities',
  title: 'Abilities',
  nouns: ['Ability', 'Abilities', 'Spell', 'Talent'],
  columns: [
    choiceColumn('cost', ['Takes', 'Cost', 'Action'], COSTS, null),
    { id: 'traits', headings: ['Traits', 'Trait'], read: (cell) => ({ traits: optionsIn(cell, TRAITS) }) },
    {
      id: 'skill',
      headings: ['Skill'],
      read: (cell) => ({
        skill: isNone(cell)
          ? null
          : (SKILLS.find((skill) => skill.toLowerCase() === cell.toLowerCase()) ?? cell),
      }),
    },
    numberColumn('stress', ['Stress'], LIMITS.figure),
    ...BOON,
    MODIFIERS,
  ],
  given: v.partial(ENTRY_SCHEMAS.abilities),
  usual: () => ({ ...BLANK_ENTRIES.abilities, traits: [] }),
  figures: FIGURES.abilities,
});

export const DIE_NAMES = DICE.map((sides) => `d${sides}`);

export const OWN_SKILLS = listKind({
  id: 'skills',
  title: 'Trade and culture skills',
  nouns: ['Skill', 'Skills'],
  columns: [
    {
      id: 'boosts',
      headings: ['Die'],
      read: (cell) => ({
        boosts: isNone(cell) ? 0 : DIE_NAMES.indexOf(optionIn(cell.replace(/^(?=\d)/, 'd'), DIE_NAMES)),
      }),
    },
    flagColumn('physical', ['Physical']),
  ],
  wear: ['boosts'],
  given: v.partial(ENTRY_SCHEMAS.skills),
  usual: () => BLANK_ENTRIES.skills,
  figures: FIGURES.skills,
});

export const KINDS = [ITEMS, ABILITIES, OWN_SKILLS, foeKind(referee)];
