import * as v from 'valibot';
import {
  ARMOR,
  choiceColumn,
  DAMAGE,
  flagColumn,
  NAME,
  NOTE,
  numberColumn,
} from '../../core/importer/columns';
import { plainName } from '../../core/book/entries';
import { defineKind } from '../../core/book/kind';
import { longText, whole } from '../../core/sheet/fields';
import type { ItemEdit } from '../moves/gear/inventory';
import { FEEDS, ITEM_LIMITS, itemSchema } from '../moves/gear/item';
import { itemFigures } from '../moves/gear/item-figures';
import { CATALOGUE, ITEM_STATS, type ItemKind } from '../tables/equipment';
import { WEAPON_CLASSES } from '../tables/ranges';
import { TALENTS as TALENT_NAMES } from '../tables/talents';
import { foeKind } from '../../core/gm/foe-kind';
import { referee } from '../table/referee';

/** An item as a row of a spreadsheet has it: flat. */
const flatItem = v.partial(
  v.object({
    note: longText,
    size: whole(ITEM_LIMITS.size),
    class: v.nullable(v.picklist(WEAPON_CLASSES)),
    damage: v.nullable(whole(ITEM_LIMITS.damage)),
    feed: v.nullable(v.picklist(FEEDS)),
    blast: v.boolean(),
    armor: whole({ ...ITEM_LIMITS.armor, min: 0 }),
    adds: v.boolean(),
    helmet: v.boolean(),
    uses: whole(ITEM_LIMITS.uses),
    bundle: v.boolean(),
  }),
);
type FlatItem = v.InferOutput<typeof flatItem> & { name: string };

function flatten({
  name,
  note = '',
  size = 1,
  weapon,
  armor,
  uses,
  bundle = false,
}: ItemEdit & { name: string }): FlatItem {
  return {
    name,
    note,
    size,
    bundle,
    class: weapon?.class ?? null,
    damage: weapon?.damage ?? null,
    feed: weapon?.feed ?? null,
    blast: weapon?.blast ?? false,
    armor: armor?.value ?? 0,
    adds: armor?.bonus ?? false,
    helmet: armor?.helmet ?? false,
    uses: uses?.full ?? 0,
  };
}

const USUAL_FEED: Partial<Record<string, (typeof FEEDS)[number]>> = {
  Melee: 'nothing',
  Thrown: 'single use',
  Placed: 'single use',
};

const listedAs = (name: string): ItemKind | undefined =>
  CATALOGUE.find((kind) => plainName(kind) === plainName(name));

/** A name from the equipment list, with nothing more said, is that item. Otherwise the list only fills in what is missing. */
function itemOf(given: FlatItem): { kind?: ItemKind; item: ItemEdit } {
  const kind = listedAs(given.name);
  const {
    name,
    note,
    size,
    bundle,
    armor,
    adds,
    helmet,
    uses,
    damage = null,
    feed,
    blast = false,
    ...rest
  } = {
    ...flatten({ name: given.name, ...(kind && ITEM_STATS[kind]) }),
    ...given,
  };
  const isHelmet = helmet === true;
  return {
    kind: Object.keys(given).length === 1 ? kind : undefined,
    item: {
      name,
      note,
      size,
      bundle,
      weapon: rest.class
        ? { class: rest.class, damage, feed: feed ?? USUAL_FEED[rest.class] ?? 'ammo', ammo: 0, blast }
        : null,
      armor: armor
        ? { value: armor, bonus: adds === true || isHelmet, ...(isHelmet && { helmet: true }) }
        : null,
      uses: uses ? { left: uses, full: uses } : null,
    },
  };
}

export const ITEMS = defineKind({
  id: 'items',
  title: 'Equipment',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Weapon'],
  columns: [
    NAME,
    numberColumn('size', ['Slots', 'Size'], ITEM_LIMITS.size),
    choiceColumn('class', ['Class', 'Weapon class'], WEAPON_CLASSES, null),
    numberColumn('damage', DAMAGE, ITEM_LIMITS.damage, { none: null }),
    choiceColumn('feed', ['Fires', 'Feed'], FEEDS, null),
    flagColumn('blast', ['Blast']),
    numberColumn('armor', ARMOR, { ...ITEM_LIMITS.armor, min: 0 }),
    flagColumn('adds', ['Adds to armor', 'Shield']),
    flagColumn('helmet', ['Helmet']),
    numberColumn('uses', ['Uses'], ITEM_LIMITS.uses),
    NOTE,
  ],
  objection: (fields) =>
    typeof fields.damage === 'number' &&
    !fields.class &&
    !listedAs(fields.name) &&
    `It has damage and no class. Give it one of ${WEAPON_CLASSES.join(', ')}.`,
  fieldsOf: (entry) => flatten(v.parse(itemSchema, entry)),
  given: flatItem,
  complete: itemOf,
  figures: ({ item }) => [...itemFigures(item), item.note],
  command: ({ kind, item }) => (kind ? { type: 'addItem', kind } : { type: 'addOwnItem', item }),
});

export const TALENTS = defineKind({
  id: 'talents',
  title: 'Talents',
  nouns: ['Talent', 'Talents'],
  columns: [NAME, NOTE],
  wear: ['improved', 'locked'],
  given: v.partial(v.object({ note: longText })),
  complete: (given) => given,
  figures: ({ name, note }) => [
    !TALENT_NAMES.some((each) => plainName(each) === plainName(name)) && 'home-made',
    note,
  ],
  command: (talent) => ({ type: 'learnTalent', ...talent }),
});

export const KINDS = [ITEMS, TALENTS, foeKind(referee)];
