import * as v from 'valibot';
import { listKind, type OwnFields } from '../../core/book/list-kind';
import { foeKind } from '../../core/gm/foe-kind';
import { HANDOUTS } from '../../core/gm/handout-kind';
import { ROLLABLE_TABLES } from '../../core/rollable/kind';
import { isNone } from '../../core/importer/cells';
import {
  ARMOR,
  asState,
  choiceColumn,
  flagColumn,
  numberColumn,
  QUANTITY_COLUMN,
  WEIGHT,
} from '../../core/importer/columns';
import { guessed } from '../../core/importer/imported';
import { MODIFIER_LIMITS } from '../../core/sheet/entries';
import { healingColumn, INJURY_ROW, lethalColumn, TIME_LIMIT } from '../../year-zero/injury-columns';
import { BLANK_ENTRIES, ENTRY_SCHEMAS, LIMITS, type Sheet } from '../sheet';
import { gmRules } from '../table/gm-rules';
import { ATTRIBUTES } from '../tables';
import { modifiersOf, STORED } from './columns';
import { WEAPONS } from './weapon-kind';

const MODIFIERS = modifiersOf();

export const GEAR = listKind({
  id: 'gear',
  title: 'Gear and armor',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Suit', 'Armor', 'Armour'],
  columns: [
    QUANTITY_COLUMN,
    WEIGHT,
    numberColumn('armor', ARMOR, LIMITS.figure),
    {
      ...asState(flagColumn('worn', ['Worn'])),
      show: ({ armor, worn }) => (worn ? 'worn' : Number(armor) > 0 && 'not worn'),
    },
    MODIFIERS,
    STORED,
  ],
  wear: ['worn', 'stored'],
  given: v.partial(ENTRY_SCHEMAS.gear),
  usual: ({ armor = 0, stored }): OwnFields<Sheet['gear']> => ({
    ...BLANK_ENTRIES.gear,
    worn: armor > 0 && !stored,
  }),
});

export const TALENTS = listKind({
  id: 'talents',
  title: 'Talents',
  nouns: ['Talent', 'Talents'],
  columns: [
    {
      ...choiceColumn('secondPush', ['Second push', 'Second push on'], ATTRIBUTES, null),
      takesBare: undefined,
    },
    flagColumn('thrifty', ['Two fewer supply dice']),
    flagColumn('doubleLoad', ['Carries twice as much', 'Double load']),
    MODIFIERS,
  ],
  given: v.partial(ENTRY_SCHEMAS.talents),
  usual: (): OwnFields<Sheet['talents']> => BLANK_ENTRIES.talents,
});

export const SUPPLIES = listKind({
  id: 'supplies',
  title: 'Supplies',
  nouns: ['Supply', 'Supplies', 'Consumable'],
  usualNames: ['Air', 'Power', 'Food', 'Water', 'Oxygen'].flatMap((name) => [name, `${name} supply`]),
  columns: [
    {
      ...numberColumn('rating', ['Supply rating', 'Rating'], LIMITS.figure, {
        unit: /^[x×]/i,
        showsZero: true,
      }),
      takesBare: (text) => /^[x×]?\d+$/i.test(text),
    },
  ],
  wear: ['breathing'],
  given: v.partial(ENTRY_SCHEMAS.supplies),
  guess: () => guessed({ rating: 0 }),
  usual: (): OwnFields<Sheet['supplies']> => BLANK_ENTRIES.supplies,
});

export const INJURIES = listKind({
  id: 'injuries',
  title: 'Injuries',
  nouns: ['Injury', 'Injuries', 'Critical injury'],
  columns: [
    INJURY_ROW,
    lethalColumn('deathModifier'),
    TIME_LIMIT,
    numberColumn('deathModifier', ['Death roll modifier', 'Death roll'], MODIFIER_LIMITS),
    healingColumn(LIMITS.days),
    flagColumn('surgery', ['Needs surgery', 'Surgery']),
    MODIFIERS,
  ],
  wear: ['survived', 'unwritten'],
  given: v.partial(ENTRY_SCHEMAS.injuries),
  usual: (): OwnFields<Sheet['injuries']> => BLANK_ENTRIES.injuries,
});

const foes = foeKind(gmRules);

/** A blank Speed becomes 0, which makes a foe human unless it is marked as a creature, so a preview says that. */
export const FOES: typeof foes = {
  ...foes,
  columns: foes.columns.map((column) =>
    column.id === 'speed'
      ? {
          ...column,
          read: (cell) => (isNone(cell) ? guessed({ speed: 0 }) : column.read(cell)),
          show: (entry) => column.show(entry) || (!entry.isStill && 'Speed 0, so no creature'),
        }
      : column,
  ),
};

export const KINDS = [GEAR, WEAPONS, TALENTS, SUPPLIES, INJURIES, FOES, ROLLABLE_TABLES, HANDOUTS];
