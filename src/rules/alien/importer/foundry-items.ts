import type { Fields } from '../../core/book/entries';
import { blanked, type FoundryDocument } from '../../core/importer/foundry';
import {
  assumed,
  given,
  guessed,
  unread,
  valuesIn,
  type ImportedEntry,
  type ImportedFields,
} from '../../core/importer/imported';
import { flagsIn, readField } from '../../core/importer/read-entry';
import {
  isStanding,
  MODIFIER_LIMITS,
  modifierText,
  QUANTITY,
  type OwnModifier,
} from '../../core/sheet/entries';
import { A_DAY, healingColumn, NO_LIMIT_GIVEN } from '../../year-zero/injury-columns';
import { KIND_QUESTION, kindIn } from '../../year-zero/weapon-kinds';
import { LIMITS } from '../sheet';
import { RANGES, SPANS } from '../tables';
import { GEAR, INJURIES, TALENTS } from './kinds';
import { WEAPONS } from './weapon-kind';

export const ATTRIBUTE_KEYS = [
  ['str', 'Strength'],
  ['agl', 'Agility'],
  ['wit', 'Wits'],
  ['emp', 'Empathy'],
] as const;
// prettier-ignore
export const SKILL_KEYS = [
  ['heavyMach', 'Heavy Machinery'], ['closeCbt', 'Close Combat'], ['stamina', 'Stamina'], ['rangedCbt', 'Ranged Combat'],
  ['mobility', 'Mobility'], ['piloting', 'Piloting'], ['command', 'Command'], ['manipulation', 'Manipulation'],
  ['medicalAid', 'Medical Aid'], ['observation', 'Observation'], ['survival', 'Survival'], ['comtech', 'Comtech'],
] as const;

/** The edition that an actor was played in. It is a setting of the world, which no export states. */
export interface Edition {
  likely: 'first' | 'evolved';
  isCertain: boolean;
}

/** What is known of the actor who has an item. An item that is exported alone has no owner. */
export interface Owner {
  edition: Edition;
}

const isStored = (item: FoundryDocument): boolean => item.text('header.active') === 'fLocker';
export const isActive = (item: FoundryDocument): boolean =>
  !item.has('header.active') || (!isStored(item) && item.flag('header.active'));

/** `isOn` is whether they apply unasked. */
function modifiersOf(item: FoundryDocument, isOn: boolean): OwnModifier[] | undefined {
  const paths = [
    ...[...ATTRIBUTE_KEYS, ['health', 'Health']].map(([key, on = '']) => ({ key: `attributes.${key}`, on })),
    ...SKILL_KEYS.map(([key, on]) => ({ key: `skills.${key}`, on })),
    // The oldest suits have their modifiers in one list.
    ...[...ATTRIBUTE_KEYS, ...SKILL_KEYS].map(([key, on]) => ({ key, on })),
  ];
  const modifiers = paths.flatMap(({ key, on }) => {
    const amount = item.whole(`modifiers.${key}.value`, MODIFIER_LIMITS);
    if (!amount) return [];
    const modifier = { on, amount, always: isOn };
    if (isOn || !isStanding(on)) return modifier;
    item.leaveUnread(`${modifierText(modifier)} while it is active`);
    return [];
  });
  return modifiers.length > 0 ? modifiers : undefined;
}

const NOTE_PATHS = [
  'attributes.comment.value',
  'general.comment.value',
  'attributes.effects',
  'notes',
  'notes.notes',
  'attributes.notes.notes',
  'attributes.notes.value',
];

function noteOf(item: FoundryDocument): string | undefined {
  return [...new Set(NOTE_PATHS.map((path) => item.prose(path)))].filter(Boolean).join('\n') || undefined;
}

const { quantity: ONE_BY_DEFAULT } = guessed({ quantity: 1 });

/** The fields of anything that is carried. `isWornToWork` is for a suit, whose modifiers Dogtag applies only while it is worn. */
function thingOf(item: FoundryDocument, owner?: Owner, isWornToWork?: boolean): Partial<ImportedFields> {
  const isOn = !owner || isWornToWork || isStored(item) || isActive(item) || item.type === 'weapon';
  const quantity = item.wholeField('attributes.quantity.value', QUANTITY);
  const isZero = quantity?.source === 'given' && quantity.value === 0;
  return {
    ...given({ modifiers: modifiersOf(item, isOn), note: noteOf(item), stored: owner && isStored(item) }),
    quarters: item.weightField('attributes.weight.value'),
    // Foundry starts every item at a quantity of 0, and it works all the same.
    quantity: isZero ? owner && ONE_BY_DEFAULT : quantity,
  };
}

function rangeOf(item: FoundryDocument, key: string, field: string): ImportedFields {
  const text = item.text(`attributes.${key}.value`);
  const words: readonly string[] = ['engaged', ...RANGES.slice(1).map((range) => range.toLowerCase())];
  const index = /^[1-5]$/.test(text)
    ? Number(text) - 1
    : words.indexOf(text.toLowerCase().replace('adjacent', 'engaged'));
  if (index >= 0) return given({ [field]: index });
  return /^0?$/.test(text)
    ? {}
    : unread(`Range: ${text}`, `The range “${text}” is not one of this game’s.`, field);
}

/** The type says melee or ranged, and the class says which ranged. With neither, the weapon's own guess applies. */
function kindOf(item: FoundryDocument): ImportedFields {
  const [type, weaponClass] = [item.text('header.type.value'), item.text('attributes.class.value')];
  const stated = kindIn(weaponClass);
  const isRanged = /^(?:1|ranged)$/i.test(type);
  if (/^(?:2|melee)$/i.test(type)) return given({ kind: 'melee' });
  if (stated && !(isRanged && stated === 'melee')) return given({ kind: stated });
  if (!isRanged) return {};
  const named = kindIn(item.name);
  const isGun = named !== 'melee' && named !== 'thrown';
  return isGun
    ? guessed({ kind: named ?? 'rifle' })
    : { ...guessed({ feed: 'nothing' }), ...guessed({ kind: 'rifle' }, { question: KIND_QUESTION }) };
}

/** One field holds a gun's ammo in the Evolved Edition, and its reloads in the first. */
function loadOf(item: FoundryDocument, owner?: Owner): ImportedFields {
  const rounds = item.whole('attributes.rounds.value', LIMITS.figure);
  const { likely, isCertain } = owner?.edition ?? editionOf(item);
  if (rounds === undefined || (rounds === 0 && !(owner && isCertain))) return {};
  // An entry of the book has only the ammo of a full gun.
  const [asAmmo, asReloads] = [owner ? { ammo: rounds } : { fullAmmo: rounds }, { reloads: rounds }];
  const size = likely === 'evolved' && rounds > 0 ? guessed({ fullAmmo: rounds }) : {};
  if (isCertain) return { ...size, ...given(likely === 'evolved' ? asAmmo : asReloads) };
  const question = {
    text: `Foundry has “Rounds ${rounds}”. Is that its ammo, or its reloads as in the first edition?`,
    choices: [
      { label: 'Ammo', values: { ...asAmmo, fullAmmo: rounds, reloads: undefined } },
      { label: 'Reloads', values: { ...asReloads, ammo: undefined, fullAmmo: undefined } },
    ],
  };
  return { ...size, ...assumed(likely === 'evolved' ? asAmmo : asReloads, { question }) };
}

/** Only version 4 of the system can play the Evolved Edition. */
export function editionOf({ version }: FoundryDocument): Edition {
  return version !== null && version < 4
    ? { likely: 'first', isCertain: true }
    : { likely: 'evolved', isCertain: false };
}

function weaponOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const kind = kindOf(item);
  const isGun = kind.kind?.source !== 'given' || !['melee', 'thrown'].includes(String(kind.kind.value));
  const flag = (path: string): true | undefined => item.flag(path) || undefined;
  const weaponClass = item.text('attributes.class.value');
  const note = [noteOf(item), weaponClass && !kindIn(weaponClass) && `Class: ${weaponClass}`].filter(Boolean);
  return item.toEntry(WEAPONS, {
    ...thingOf(item, owner),
    ...kind,
    bonus: item.wholeField('attributes.bonus.value', MODIFIER_LIMITS),
    damage: item.wholeField('attributes.damage.value', LIMITS.figure),
    ...rangeOf(item, 'minrange', 'minRange'),
    ...rangeOf(item, 'range', 'maxRange'),
    ...(isGun && loadOf(item, owner)),
    // Before version 4, and in most worlds since, these features are only in the comment.
    ...flagsIn(WEAPONS, item.prose('attributes.comment.value')).fields,
    ...given({
      piercing: flag('header.armorpiercing'),
      fullAuto: flag('header.fullauto'),
      note: note.join('\n') || undefined,
    }),
  });
}

function injuryOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const [span = 0, isFatal] = [
    item.whole('attributes.timelimit.value', { min: 0, max: 4 }),
    item.flag('attributes.fatal'),
  ];
  const limits = [NO_LIMIT_GIVEN, ...SPANS.map((limit) => given({ limit })), A_DAY];
  const { note: limitNote, ...limit } = (isFatal && limits[span]) || given({ limit: null });
  const healing = item.text('attributes.healingtime.value');
  const { note: healingNote, ...days } = healing ? readField(healingColumn(LIMITS.days), healing) : {};
  const asides = [limitNote, healingNote].map((field) => field?.source === 'given' && field.value);
  return item.toEntry(INJURIES, {
    ...limit,
    ...days,
    ...given({
      modifiers: modifiersOf(item, !owner || isActive(item)),
      // Foundry puts the number that was rolled before the name.
      row: Number(/^#([1-6][1-6]) /.exec(item.name)?.[1]) || undefined,
      note: [noteOf(item), ...asides].filter(Boolean).join('\n') || undefined,
    }),
  });
}

function byName(
  effect: string,
  values: Record<string, unknown>,
  without: Record<string, unknown>,
): ImportedFields {
  const question = {
    text: `Foundry gives a talent of this name ${effect}. Should it here?`,
    choices: [
      { label: 'Yes', values },
      { label: 'No', values: without },
    ],
  };
  return guessed(values, { question });
}

const UNAPPLIED: Partial<Record<string, string>> = {
  'nerves of steel': 'Foundry takes 2 off its owner’s panic rolls',
  'take control': 'Foundry lets its owner roll Manipulation with Wits',
  stoic: 'Foundry lets its owner roll Stamina with Wits',
};

/** Foundry applies a few talents by their names alone. */
function talentOf(item: FoundryDocument): ImportedEntry {
  const name = item.type === 'talent' ? item.name.toLowerCase() : '';
  const modifiers = modifiersOf(item, true);
  const unapplied = Object.hasOwn(UNAPPLIED, name) && UNAPPLIED[name];
  if (unapplied) item.leaveUnread(unapplied);
  const tough = [
    ...(modifiers ?? []).filter(({ on }) => on !== 'Health'),
    { on: 'Health', amount: 2, always: true },
  ];
  return item.toEntry(TALENTS, {
    ...given({ modifiers, note: noteOf(item) }),
    ...(name === 'tough' && byName('+2 Health', { modifiers: tough }, { modifiers: modifiers ?? [] })),
    ...(name === 'pack mule' && byName('a double load', { doubleLoad: true }, { doubleLoad: false })),
  });
}

export function entryOf(item: FoundryDocument, owner?: Owner): ImportedEntry | null {
  switch (item.type) {
    case 'weapon':
      return weaponOf(item, owner);
    case 'armor': {
      const path = 'attributes.armorrating.value';
      return item.toEntry(GEAR, {
        ...thingOf(item, owner, Number(item.text(path)) > 0),
        armor: item.wholeField(path, LIMITS.figure),
        ...given({ worn: owner && isActive(item) }),
      });
    }
    case 'item':
      return item.toEntry(GEAR, thingOf(item, owner));
    case 'talent':
    case 'specialty':
      return talentOf(item);
    case 'critical-injury':
      return injuryOf(item, owner);
    default:
      return null;
  }
}

const ZERO_QUESTION = {
  text: 'Foundry has a quantity of 0, which is also what it starts every item with. How many are there?',
  choices: [
    { label: 'None left', values: { quantity: 0 } },
    { label: 'One', values: { quantity: 1 } },
  ],
};

/** Several that are now 0 have most likely been counted down. One was most likely 0 all along. */
function zeroOver({ quantity }: Fields): ImportedFields {
  if (Number(quantity) > 1)
    return assumed({ quantity: 0 }, { why: 'Foundry has 0', question: ZERO_QUESTION });
  return quantity === 1
    ? assumed({ quantity }, { why: 'Foundry has 0, its default, so this is still one' })
    : {};
}

export function dropped(entry: ImportedEntry, stored: Fields): ImportedFields {
  const wasSingleShot = stored.feed === 'single shot' && !('feed' in entry.fields);
  const fullAmmo = Math.max(1, Number(valuesIn(entry.fields).ammo ?? 1));
  return {
    ...blanked(entry, stored, { modifiers: [], piercing: false, fullAuto: false }),
    ...(wasSingleShot && assumed({ feed: 'ammo', fullAmmo }, { why: 'the file does not say single shot' })),
    ...(entry.fields.quantity === ONE_BY_DEFAULT && zeroOver(stored)),
  };
}
