import type { FoundryDocument } from '../../core/importer/foundry';
import {
  assumed,
  given,
  guessed,
  valuesIn,
  type FieldValues,
  type ImportedEntry,
  type ImportedField,
  type ImportedFields,
} from '../../core/importer/imported';
import { readField } from '../../core/importer/read-entry';
import {
  LOAD_LIMIT,
  MODIFIER_LIMITS,
  modifierText,
  QUANTITY,
  type OwnModifier,
} from '../../core/sheet/entries';
import { signed } from '../../core/sheet/numbers';
import { healingColumn, NO_LIMIT_GIVEN, TIME_LIMIT } from '../../year-zero/injury-columns';
import { kindIn } from '../../year-zero/weapon-kinds';
import type { WeaponKind } from '../../year-zero/weapons';
import { LIMITS, SIDES } from '../sheet';
import { LOCATIONS, SKILLS } from '../tables';
import {
  ammunitionFor,
  attackFigures,
  attackText,
  isLoose,
  roundsIn,
  roundsInAll,
  type Owner,
} from './foundry-ammunition';
import { GEAR, INJURIES, SPECIALTIES, VEHICLES } from './kinds';
import { rationFields } from './rations';
import { longGunFields, WEAPONS } from './weapon-kind';

export const ATTRIBUTE_KEYS = [
  ['str', 'Strength'],
  ['agl', 'Agility'],
  ['int', 'Intelligence'],
  ['emp', 'Empathy'],
] as const;
/** "Close Combat" is `closeCombat`. */
export const SKILL_KEYS = SKILLS.map(
  (skill) => [skill.charAt(0).toLowerCase() + skill.slice(1).replace(' ', ''), skill] as const,
);

const MODIFIED = new Map<string, string>([
  ...ATTRIBUTE_KEYS.map(([key, name]) => [`attribute.${key}`, name] as const),
  ...SKILL_KEYS.map(([key, name]) => [`skill.${key}`, name] as const),
  ['constant.cuf', 'Coolness under fire'],
  ['constant.encumbrance', LOAD_LIMIT],
]);
const KIND_BY_SKILL = new Map<string, WeaponKind>([
  ['closeCombat', 'melee'],
  ['heavyWeapons', 'heavy'],
  ['mobility', 'thrown'],
]);
/** The oldest files grade reliability. */
const RELIABILITY_GRADES = ['–', 'F', 'D', 'C', 'B', 'A'];
const FUELS = new Map(Object.entries({ G: 'Gasoline', D: 'Diesel', A: 'Alcohol', N: 'Nuclear' }));
const MOST_MODIFIERS = 100;

/** Each modifier as what it is on, such as `skill.recon`, and the path of its amount. */
function modifierPaths(item: FoundryDocument): [name: string, path: string][] {
  const current = item
    .keys('rollModifiers')
    .map((key): [string, string] => [item.text(`rollModifiers.${key}.name`), `rollModifiers.${key}.value`]);
  // The oldest files have `modifiers.skills.recon`. Foundry's own upgrade leaves those behind beside the new ones.
  const oldest = item
    .keys('modifiers')
    .flatMap((group) =>
      item
        .keys(`modifiers.${group}`)
        .map((key): [string, string] => [`${group.slice(0, -1)}.${key}`, `modifiers.${group}.${key}`]),
    );
  return (current.length > 0 ? current : oldest).slice(0, MOST_MODIFIERS);
}

/** `isOn` is whether they apply unasked. */
function modifiersOf(item: FoundryDocument, isOn: boolean): OwnModifier[] | undefined {
  const modifiers = modifierPaths(item).flatMap(([name, path]) => {
    const [amount, on] = [item.whole(path, MODIFIER_LIMITS), MODIFIED.get(name)];
    if (!amount) return [];
    if (on && (isOn || on !== LOAD_LIMIT)) return { on, amount, always: isOn };
    item.leaveUnread(
      on
        ? `${modifierText({ on, amount, always: true })} while it is equipped`
        : `${signed(amount)} on ${name.replace('.', ' ')}`,
    );
    return [];
  });
  return modifiers.length > 0 ? modifiers : undefined;
}

const noteOf = (item: FoundryDocument, ...more: unknown[]): ImportedFields =>
  given({ note: [item.prose('description'), ...more].filter(Boolean).join('\n') || undefined });

const isUnequipped = (item: FoundryDocument): boolean => item.has('equipped') && !item.flag('equipped');

/** Foundry applies the modifiers only of what is equipped. Dogtag offers those of the rest, and ignores what is packed. */
function carried(item: FoundryDocument, owner?: Owner): Partial<ImportedFields> {
  const packed = item.flag('backpack');
  const isOn = !owner || packed || item.type === 'armor' || !isUnequipped(item);
  return {
    ...noteOf(item),
    ...given({ modifiers: modifiersOf(item, isOn), packed: owner && packed }),
    quantity: item.wholeField('qty', QUANTITY),
    quarters: item.weightField('weight'),
  };
}

/** Nothing for a thing whose reliability Foundry does not track, which has a maximum of 0 or none. */
function reliabilityOf(item: FoundryDocument): Partial<ImportedFields> {
  const grade = RELIABILITY_GRADES.indexOf(item.text('reliability.score'));
  if (grade >= 0) return given({ reliability: grade });
  const isTracked = Boolean(item.number('reliability.max') || item.number('reliability.value'));
  return isTracked ? { reliability: item.wholeField('reliability.value', LIMITS.figure) } : {};
}

/** The skill tells melee, heavy and thrown apart, and the type tells the rest. The name is a last resort. */
function kindOf(item: FoundryDocument): ImportedFields {
  const [skill, type] = [item.text('skill'), item.text('itemType')];
  const bySkill = item.type === 'grenade' ? 'thrown' : KIND_BY_SKILL.get(skill);
  const byType = kindIn(type);
  const isSmallArm = (kind?: WeaponKind): boolean => kind === 'pistol' || kind === 'rifle';
  // A light machine gun that is fired with Ranged Combat is a rifle here, which is rolled with that skill.
  const stated = bySkill ?? (skill === 'rangedCombat' && byType && !isSmallArm(byType) ? 'rifle' : byType);
  if (stated) return given({ kind: stated, ...(byType && longGunFields(type, stated)) });
  if (skill !== 'rangedCombat') return {};
  const kind = kindIn(item.name) === 'pistol' ? 'pistol' : 'rifle';
  return guessed({ kind, ...longGunFields(item.name, kind) });
}

function weaponOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const kind = kindOf(item);
  const isGun = !['melee', 'thrown'].includes(String(valuesIn(kind).kind));
  const { fields, special } = isGun ? ammunitionFor(item, owner) : { fields: {} };
  const [calibre, type] = [item.text('ammo'), item.text('itemType')];
  if (item.type === 'grenade') item.flag('props.disposable');
  return item.toEntry(WEAPONS, {
    ...carried(item, owner),
    ...kind,
    ...attackFigures(special ?? item),
    ...reliabilityOf(item),
    rateOfFire: isGun ? item.wholeField('rof', LIMITS.figure) : undefined,
    ...given({ jammed: owner && item.flag('jammed') }),
    ...fields,
    ...noteOf(
      item,
      type && !kindIn(type) && `Type: ${type}`,
      calibre && `Ammunition: ${calibre}`,
      special && `Loaded with: ${special.name}. With ordinary rounds: ${attackText(item) || 'no figures'}`,
    ),
  });
}

/** Ammunition that no weapon of the actor's takes. Loose rounds each weigh what the item does, and a magazine weighs that full or not. */
function ammunitionOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const [rounds, calibre] = [roundsInAll(item), item.text('itemType')];
  const isCounted = rounds <= QUANTITY.max && Number.isInteger(4 * (item.number('weight') ?? 0));
  const asOneLot = { ...given({ quantity: 1 }), quarters: item.weightField('weight', rounds) };
  const loose = isCounted ? given({ quantity: rounds }) : asOneLot;
  const contents = isLoose(item) ? !isCounted && `Rounds: ${rounds}` : `Rounds in each: ${roundsIn(item)}`;
  const figures = attackText(item);
  return item.toEntry(GEAR, {
    ...carried(item, owner),
    ...(isLoose(item) && loose),
    ...noteOf(
      item,
      calibre && `Ammunition: ${calibre}`,
      contents,
      item.flag('override') && `Fired, it has ${figures}`,
    ),
  });
}

function armorOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const isOff = owner && isUnequipped(item) && !item.flag('backpack');
  return item.toEntry(GEAR, {
    ...carried(item, owner),
    armor: item.wholeField('rating.value', LIMITS.figure),
    ...given({ covers: LOCATIONS.filter((location) => item.flag(`location.${location}`)) }),
    ...(isOff &&
      assumed({ packed: true }, { why: 'it was not equipped, and here armor protects unless it is packed' })),
  });
}

/** Whether its name or its type makes it food or water. `asGear` has its fields if it is gear after all. */
export function rationOf(
  item: FoundryDocument,
  asGear?: FieldValues,
): Extract<ImportedField, { source: 'assumed' }> | undefined {
  return [item.name, item.text('itemType')]
    .map((name) => rationFields(name, asGear).ration)
    .find((field) => field?.source === 'assumed');
}

function gearOf(item: FoundryDocument, owner?: Owner): ImportedEntry {
  const { quantity, note, ...fields } = { ...carried(item, owner), ...reliabilityOf(item) };
  const ration = rationOf(item, valuesIn(fields));
  if (!owner || !ration || item.number('qty') === 0) return item.toEntry(GEAR, { ...fields, quantity, note });
  // Every ration is disposable, which is not worth a line of its note.
  item.flag('props.disposable');
  // In an update, what the player has kept as gear stays gear.
  return item.toEntry(GEAR, { ration: { ...ration, fillsGap: true }, quantity, note });
}

function injuryOf(item: FoundryDocument): ImportedEntry {
  const [span, healing, place] = [item.text('timeLimit'), item.text('healTime'), item.text('location')];
  const location = LOCATIONS.find((each) => each.startsWith(place.toLowerCase().slice(0, 3) || '?'));
  const { note: limitNote, ...limit } = readField(TIME_LIMIT, span);
  const { note: healingNote, ...days } = healing ? readField(healingColumn(LIMITS.rounds), healing) : {};
  const isLethal = item.flag('lethal');
  if (isLethal && limit.limit?.source === 'unread') item.leaveUnread(limit.limit.text);
  if (place && !location && place !== 'none') item.leaveUnread(`Location: ${place}`);
  const lethal = valuesIn(limit).limit ? limit : NO_LIMIT_GIVEN;
  const asides = [isLethal && limitNote, healingNote].map(
    (field) => field && field.source === 'given' && field.value,
  );
  return item.toEntry(INJURIES, {
    ...given({ modifiers: modifiersOf(item, true), location }),
    ...(isLethal ? lethal : given({ limit: null })),
    ...days,
    ...noteOf(item, ...asides, item.text('category') === 'mental' && 'Mental trauma'),
  });
}

function vehicleOf(actor: FoundryDocument): ImportedEntry {
  const speed = (path: string): ImportedField | undefined =>
    actor.wholeField(`movement.${path}`, LIMITS.rounds);
  // The oldest files have one figure for both sides.
  const armor = (side: string): ImportedField | undefined =>
    actor.wholeField(
      `armor.${actor.has(`armor.${side}.value`) || /front|rear/.test(side) ? side : 'side'}.value`,
      LIMITS.figure,
    );
  const fuel = actor.prose('fuel.type', 200);
  return actor.toEntry(VEHICLES, {
    ...noteOf(actor, ...actor.items.map(({ name }) => `Carries: ${name}`)),
    ...Object.fromEntries(SIDES.map((side) => [side, armor(side)])),
    ...reliabilityOf(actor),
    combatOnRoad: speed('combat.onRoad'),
    combatOffRoad: speed('combat.offRoad'),
    travelOnRoad: speed('travel.onRoad'),
    travelOffRoad: speed('travel.offRoad'),
    tank: actor.wholeField('fuel.max', LIMITS.bulk),
    fuelUse: actor.wholeField('fuel.cons', LIMITS.rounds),
    ...given({ fuelType: FUELS.get(fuel) ?? fuel }),
    cargo: actor.wholeField('cargo', LIMITS.bulk),
  });
}

export function entryOf(item: FoundryDocument, owner?: Owner): ImportedEntry | null {
  switch (item.type) {
    case 'weapon':
    case 'grenade':
      return weaponOf(item, owner);
    case 'armor':
      return armorOf(item, owner);
    case 'gear':
      return gearOf(item, owner);
    case 'ammunition':
      return ammunitionOf(item, owner);
    case 'specialty':
      return item.toEntry(SPECIALTIES, { ...noteOf(item), ...given({ modifiers: modifiersOf(item, true) }) });
    case 'injury':
      return injuryOf(item);
    case 'vehicle':
      return vehicleOf(item);
    default:
      return null;
  }
}
