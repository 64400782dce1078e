import * as v from 'valibot';
import { plainName, type Fields } from '../../core/book/entries';
import { defineKind } from '../../core/book/kind';
import { isNone, wholeIn } from '../../core/importer/cells';
import {
  ARMOR,
  choiceColumn,
  DAMAGE,
  EMPTY,
  flagColumn,
  leftOfFull,
  NAME,
  NOTE,
  numberColumn,
  QUANTITY_COLUMN,
  type Column,
} from '../../core/importer/columns';
import { given, guessed, type FieldValues, type ImportedFields } from '../../core/importer/imported';
import { QUANTITY } from '../../core/sheet/entries';
import { longText, NOTE_LENGTH, whole } from '../../core/sheet/fields';
import { plural, signed } from '../../core/sheet/numbers';
import { DEFAULT_HOUSE_RULES } from '../house-rules';
import { isHelmet } from '../moves/gear/armor';
import type { Arrival, ItemEdit } from '../moves/gear/inventory';
import { FEEDS, ITEM_LIMITS, itemSchema, type Item } from '../moves/gear/item';
import { CATALOGUE, ITEM_STATS, type ItemKind } from '../tables/equipment';
import { WEAPON_CLASSES } from '../tables/ranges';

const statsSchema = v.object({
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
});
/** An item's figures as a row of a spreadsheet has them: flat. */
type FlatStats = v.InferOutput<typeof statsSchema>;

/** `left` is its ammo, or else its uses, and `outOf` is what the source gave as a full load. */
const stockSchema = v.object({
  note: longText,
  quantity: whole(QUANTITY),
  left: whole(QUANTITY),
  outOf: whole(QUANTITY),
});
export type FlatItem = FlatStats & v.InferOutput<typeof stockSchema> & { name: string };

export function flatten({
  kind = null,
  size = 1,
  weapon,
  armor = null,
  uses,
  bundle = false,
}: Partial<Item>): FlatStats {
  return {
    size,
    bundle,
    class: weapon?.class ?? null,
    damage: weapon?.damage ?? null,
    feed: weapon?.feed ?? null,
    blast: weapon?.blast ?? false,
    armor: armor?.value ?? 0,
    adds: armor?.bonus ?? false,
    helmet: isHelmet({ kind, armor }),
    uses: uses?.full ?? 0,
  };
}

export function unflatten(flat: FlatItem): Required<ItemEdit> {
  const { name, note, size, bundle, damage, feed, blast, armor, adds, helmet, uses } = flat;
  return {
    name,
    note,
    size,
    bundle,
    weapon: flat.class && feed ? { class: flat.class, damage, feed, ammo: 0, blast } : null,
    armor: armor ? { value: armor, bonus: adds || helmet, ...(helmet && { helmet: true }) } : null,
    uses: uses ? { left: uses, full: uses } : null,
  };
}

/** "2 smoke grenades" are the list's Smoke grenade. */
function listedAs(name: string): ItemKind | undefined {
  const [plain, find] = [
    plainName(name),
    (text: string) => CATALOGUE.find((kind) => plainName(kind) === text),
  ];
  return find(plain) ?? find(plain.replace(/s$/, ''));
}

function listedStats(name: string): FlatStats | undefined {
  const kind = listedAs(name);
  if (!kind) return undefined;
  const stats = flatten({ kind, ...ITEM_STATS[kind] });
  return kind === 'Tactical supplies' ? { ...stats, uses: DEFAULT_HOUSE_RULES.supplies } : stats;
}

/** The item of the equipment list that this is, if none of its figures differs from the list's. */
export function catalogueKindOf(flat: FlatItem): ItemKind | null {
  const listed: FieldValues = listedStats(flat.name) ?? {};
  const isSame = Object.entries(flat).every(([key, value]) => !(key in listed) || listed[key] === value);
  return (isSame && listedAs(flat.name)) || null;
}

export function arrivalOf({ quantity, left, outOf, note }: FlatItem): Arrival {
  return {
    ...(quantity !== 1 && { count: quantity }),
    ...(left !== outOf && { left }),
    ...(note && { note }),
  };
}

const USUAL_FEED: Partial<Record<string, (typeof FEEDS)[number]>> = {
  Melee: 'nothing',
  Thrown: 'single use',
  Placed: 'single use',
};

function complete(fields: Partial<FlatItem> & { name: string }): FlatItem {
  const item = { ...flatten({}), note: '', quantity: 1, ...fields };
  const feed = item.class && (item.feed ?? USUAL_FEED[item.class] ?? 'ammo');
  const isLoaded = feed === 'ammo';
  const uses = item.uses || (isLoaded ? 0 : Math.min(ITEM_LIMITS.uses.max, fields.outOf ?? fields.left ?? 0));
  const outOf = isLoaded ? DEFAULT_HOUSE_RULES.fullAmmo : uses;
  const quantity = Math.max(ITEM_LIMITS.count.min, Math.min(ITEM_LIMITS.count.max, item.quantity));
  return { ...item, feed, uses, outOf, quantity, left: Math.min(outOf, fields.left ?? outOf) };
}

const CLASS_QUESTION = {
  text: 'What class of weapon is it? That sets its ranges and its skill.',
  choices: WEAPON_CLASSES.map((each) => ({ label: each, values: { class: each } })),
};
const CLASS_OR_GEAR_QUESTION = {
  ...CLASS_QUESTION,
  choices: [...CLASS_QUESTION.choices, { label: 'Not a weapon', values: { class: null } }],
};
/** A "hunting rifle" is a gun, and a "rifle scope" or a "glue gun" may not be. */
const ENDS_IN_GUN = /\b(?:pistol|revolver|handgun|shotgun|rifle|carbine|smg)$/i;
const USED_UP_QUESTION = {
  text: 'Does an attack use it up?',
  choices: [
    { label: 'It is used up', values: { feed: 'single use' } },
    { label: 'It is kept', values: { feed: 'nothing' } },
  ],
};
// prettier-ignore
const CLASS_BY_NAME: [RegExp, string][] = [
  [/pistol|revolver|handgun/i, 'Handgun'], [/shotgun/i, 'Shotgun'], [/sniper/i, 'Rifle'], [/rifle|carbine|\bsmg\b|\bgun\b/i, 'Assault'],
];

function guess(fields: Fields): ImportedFields {
  const { name, armor, damage, feed } = fields;
  if (listedAs(name)) return {};
  const named = CLASS_BY_NAME.find(([words]) => words.test(name))?.[1];
  const hasFigures = typeof damage === 'number' || Boolean(feed);
  const isWeapon = hasFigures || (named !== undefined && ('left' in fields || ENDS_IN_GUN.test(name)));
  const question = hasFigures ? CLASS_QUESTION : CLASS_OR_GEAR_QUESTION;
  const likelyClass = named ?? (feed === 'ammo' ? 'Assault' : 'Melee');
  return {
    ...(isWeapon && !fields.class && guessed({ class: likelyClass }, { question })),
    ...((isWeapon || Boolean(fields.class)) && damage === undefined && guessed({ damage: 1 })),
    ...(!feed &&
      USUAL_FEED[String(fields.class)] === 'single use' &&
      guessed({ feed: 'nothing' }, { question: USED_UP_QUESTION })),
    ...(Boolean(armor) && /helmet/i.test(name) && guessed({ helmet: true })),
    ...(Boolean(armor) && /shield/i.test(name) && guessed({ adds: true })),
  };
}

function stockIn(cell: string): FieldValues {
  const [left = cell, outOf] = leftOfFull(cell) ?? [];
  return { left: wholeIn(left, QUANTITY), outOf: outOf && wholeIn(outOf, QUANTITY) };
}

const LEFT: Column = {
  id: 'left',
  alsoSets: ['outOf'],
  headings: ['Left', 'Uses left'],
  isState: true,
  read: (cell) => (isNone(cell) ? {} : given(stockIn(cell))),
  phrases: [[/^uses:? (\d+\/\d+)$/i, '$1'], [/^(\d+\/\d+) uses$/i, '$1'], EMPTY],
  show: ({ feed, left, outOf }) =>
    Number(outOf) > 0 && `${feed === 'ammo' ? 'ammo' : 'uses left'} ${left} of ${outOf}`,
  takesBare: (text) => leftOfFull(text) !== undefined,
};

/** Reads an item's ammo, which the column for what is left then shows. */
const AMMO: Column = {
  id: 'ammo',
  headings: ['Ammo', 'Loaded', 'Rounds'],
  isState: true,
  read: (cell) => (/\d/.test(cell) ? given({ ...stockIn(cell), feed: 'ammo' }) : LEFT.read(cell)),
  show: () => false,
};

const FEED_TEXT = {
  nothing: 'uses no ammo',
  ammo: 'takes ammo',
  'single use': 'used up by an attack',
  grenades: 'fires grenades',
};

export const ITEMS = defineKind({
  id: 'items',
  title: 'Equipment',
  nouns: ['Item', 'Items', 'Gear', 'Equipment', 'Weapon'],
  longestNote: NOTE_LENGTH,
  columns: [
    NAME,
    QUANTITY_COLUMN,
    {
      ...numberColumn('size', ['Slots', 'Size'], ITEM_LIMITS.size, { unit: /slots?$/i }),
      show: ({ size }) => plural(Number(size), 'slot'),
    },
    choiceColumn('class', ['Class', 'Weapon class'], WEAPON_CLASSES, null),
    {
      ...numberColumn('damage', DAMAGE, ITEM_LIMITS.damage, { none: null }),
      show: ({ damage }) => (typeof damage === 'number' ? `damage ${signed(damage)}` : 'no damage'),
    },
    {
      ...choiceColumn('feed', ['Fires', 'Feed'], FEEDS, null),
      show: ({ feed }) => v.is(v.picklist(FEEDS), feed) && FEED_TEXT[feed],
    },
    flagColumn('blast', ['Blast']),
    numberColumn('armor', ARMOR, { ...ITEM_LIMITS.armor, min: 0 }),
    flagColumn('adds', ['Adds to armor', 'Shield']),
    flagColumn('helmet', ['Helmet']),
    { ...numberColumn('uses', ['Uses'], ITEM_LIMITS.uses), alsoSets: ['outOf'] },
    flagColumn('bundle', ['Bundle']),
    LEFT,
    AMMO,
    NOTE,
  ],
  fieldsOf(entry) {
    const item = v.parse(itemSchema, entry);
    return { name: item.name, note: item.note, ...flatten(item) };
  },
  given: v.partial(v.object({ ...statsSchema.entries, ...stockSchema.entries })),
  listed: listedStats,
  guess,
  complete,
  unusedColumns: (item) => [
    ...(item.class ? [] : ['damage', 'feed', 'blast']),
    ...(item.armor ? [] : ['adds', 'helmet']),
  ],
  command(flat) {
    const kind = catalogueKindOf(flat);
    return {
      ...(kind ? { type: 'addItem', kind } : { type: 'addOwnItem', item: unflatten(flat) }),
      ...arrivalOf(flat),
    };
  },
});
