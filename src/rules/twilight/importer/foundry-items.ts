import type { BookEntry } from '../../core/book/entries';
import { shelved, type FoundryDocument } from '../../core/importer/foundry';
import { LOAD_LIMIT, MODIFIER_LIMITS, QUANTITY, type OwnModifier } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { likelyKind } from '../../year-zero/columns';
import type { WeaponKind } from '../../year-zero/weapons';
import { LIMITS, SIDES } from '../sheet';
import { LOCATIONS, SKILLS, SPANS } from '../tables';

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

function modifiersOf(item: FoundryDocument): OwnModifier[] {
  return item
    .keys('rollModifiers')
    .slice(0, 100)
    .flatMap((key) => {
      const name = item.text(`rollModifiers.${key}.name`);
      const amount = item.whole(`rollModifiers.${key}.value`, MODIFIER_LIMITS);
      const on = MODIFIED.get(name);
      if (amount && !on) item.leave(`A modifier of ${amount} on ${name.replace('.', ' ')}`);
      return amount && on ? { on, amount, always: true } : [];
    });
}

const described = (item: FoundryDocument): Record<string, unknown> => ({
  note: item.prose('description'),
  modifiers: modifiersOf(item),
});
const quantityOf = (item: FoundryDocument): number => item.whole('qty', QUANTITY) ?? 1;

function carried(item: FoundryDocument): Record<string, unknown> {
  return {
    ...described(item),
    quantity: quantityOf(item),
    quarters: item.quarters('weight'),
    packed: item.flag('backpack'),
  };
}

/** The rounds in each of a stack: of magazines, or of loose rounds. */
const roundsIn = (ammunition: FoundryDocument): number => ammunition.whole('ammo.value', LIMITS.rounds) ?? 1;

/** Takes the ammunition that fits the weapon out of `pouch`. */
function ammunitionFor(
  item: FoundryDocument,
  pouch: FoundryDocument[],
  others: FoundryDocument[],
): Record<string, unknown> {
  const [target, calibre] = [item.text('mag.target'), item.text('ammo')];
  const inWeapon = pouch.find(({ id }) => id !== '' && id === target);
  const fitting = pouch.filter(
    (each) =>
      each === inWeapon ||
      (calibre !== '' &&
        each.text('itemType') === calibre &&
        !others.some((other) => each.id !== '' && other.text('mag.target') === each.id)),
  );
  for (const each of fitting) pouch.splice(pouch.indexOf(each), 1);
  const total = sum(fitting.map((each) => quantityOf(each) * roundsIn(each)));
  const isLoose = inWeapon?.has('props.magazine') && !inWeapon.flag('props.magazine');
  const inserted = inWeapon && !isLoose ? roundsIn(inWeapon) : 0;
  const sample = inWeapon ?? fitting.find((each) => each.flag('props.magazine'));
  const size = Math.max(
    item.whole('mag.max', LIMITS.rounds) ?? 0,
    (!isLoose && sample?.whole('ammo.max', LIMITS.rounds)) || 0,
    inserted,
  );
  if (size === 0) item.leave('It gives no magazine size, so that is set to 1.');
  const magazine = size || 1;
  const ready = isLoose ? Math.min(magazine, total) : inserted;
  // One that is fired once and thrown away comes with its round.
  const loaded = item.flag('props.disposable') && total === 0 ? magazine : ready;
  const spare = Math.max(0, total - loaded);
  if (spare > LIMITS.rounds.max)
    item.leave(`It has ${spare} spare rounds, and ${LIMITS.rounds.max} are counted here.`);
  const [reloadQuarters] = fitting.map((each) =>
    each.flag('props.magazine') ? each.quarters('weight') : undefined,
  );
  const note = [item.prose('description', 1700), calibre && `Ammunition: ${calibre.slice(0, 200)}`]
    .filter(Boolean)
    .join('\n');
  return {
    magazine,
    loaded,
    spare: Math.min(spare, LIMITS.rounds.max),
    reloadQuarters,
    jammed: item.flag('jammed'),
    note,
  };
}

function weaponOf(item: FoundryDocument, pouch: FoundryDocument[], others: FoundryDocument[]): BookEntry {
  const isGrenade = item.type === 'grenade';
  const named = likelyKind(`${item.name} ${item.text('itemType')}`, { shots: Infinity });
  const kind = isGrenade
    ? 'thrown'
    : (KIND_BY_SKILL.get(item.text('skill')) ?? (named === 'pistol' ? named : 'rifle'));
  const isGun = kind !== 'melee' && kind !== 'thrown';
  return shelved('weapons', item.name, {
    ...carried(item),
    kind,
    damage: item.whole('damage', LIMITS.figure),
    crit: item.whole('crit', LIMITS.figure),
    blast: item
      .text('blast')
      .replace(/^[\p{Pd}−]$/u, '')
      .slice(0, 200),
    range: item.whole('range', LIMITS.rounds),
    armorModifier: item.whole('armorModifier', MODIFIER_LIMITS),
    reliability: item.whole('reliability.value', LIMITS.figure),
    ...(isGun && { rateOfFire: item.whole('rof', LIMITS.figure), ...ammunitionFor(item, pouch, others) }),
  });
}

function injuryOf(item: FoundryDocument): BookEntry {
  const [span, healing, place] = [item.text('timeLimit'), item.text('healTime'), item.text('location')];
  const isLethal = item.flag('lethal');
  const limit = SPANS.find((each) => span.toLowerCase().includes(each));
  const location = LOCATIONS.find((each) => each.startsWith(place.toLowerCase().slice(0, 3) || '?'));
  const days = Number(/^(\d{1,3})(?: days?)?$/i.exec(healing)?.[1] ?? 0);
  if (isLethal && !limit)
    item.leave(`It is lethal, with a time limit of “${span}”, so it is set to a shift.`);
  if (healing && !days) item.leave(`Healing time: ${healing}`);
  if (place && !location) item.leave(`Location: ${place}`);
  return shelved('injuries', item.name, {
    ...described(item),
    location,
    limit: isLethal ? (limit ?? 'shift') : null,
    days,
  });
}

function vehicleOf(actor: FoundryDocument): BookEntry {
  const speed = (path: string): number | undefined => actor.whole(`movement.${path}`, LIMITS.rounds);
  return shelved('vehicles', actor.name, {
    ...described(actor),
    ...Object.fromEntries(SIDES.map((side) => [side, actor.whole(`armor.${side}.value`, LIMITS.figure)])),
    reliability: actor.whole('reliability.value', LIMITS.figure),
    combatOnRoad: speed('combat.onRoad'),
    combatOffRoad: speed('combat.offRoad'),
    travelOnRoad: speed('travel.onRoad'),
    travelOffRoad: speed('travel.offRoad'),
    tank: actor.whole('fuel.max', LIMITS.bulk),
    fuelUse: actor.whole('fuel.cons', LIMITS.rounds),
    fuelType: actor.text('fuel.type').slice(0, 200),
    cargo: actor.whole('cargo', LIMITS.bulk),
  });
}

/** `pouch` holds the ammunition that no weapon has claimed, and `all` the actor's other items. */
export function entry(
  item: FoundryDocument,
  pouch: FoundryDocument[] = [],
  all: FoundryDocument[] = [],
): BookEntry | null {
  switch (item.type) {
    case 'weapon':
    case 'grenade':
      return weaponOf(
        item,
        pouch,
        all.filter((other) => other !== item),
      );
    case 'armor':
      return shelved('gear', item.name, {
        ...carried(item),
        armor: item.whole('rating.value', LIMITS.figure),
        covers: LOCATIONS.filter((location) => item.flag(`location.${location}`)),
        // Armor protects unless it is packed.
        packed: item.flag('backpack') || (item.has('equipped') && !item.flag('equipped')),
      });
    case 'gear':
      return shelved('gear', item.name, {
        ...carried(item),
        reliability:
          item.whole('reliability.value', LIMITS.figure) ||
          (item.whole('reliability.max', LIMITS.figure) ? 0 : null),
      });
    case 'ammunition':
      return shelved('gear', item.name, {
        ...carried(item),
        note: [`Rounds in each: ${roundsIn(item)}`, item.prose('description', 1900)]
          .filter(Boolean)
          .join('\n'),
      });
    case 'specialty':
      return shelved('specialties', item.name, described(item));
    case 'injury':
      return injuryOf(item);
    case 'vehicle':
      return vehicleOf(item);
    default:
      return null;
  }
}
