import type { FoundryDocument } from '../../core/importer/foundry';
import { assumed, given, guessed, type ImportedFields } from '../../core/importer/imported';
import { MODIFIER_LIMITS, QUANTITY, QUARTERS } from '../../core/sheet/entries';
import { sum } from '../../core/sheet/numbers';
import { LIMITS } from '../sheet';

// Foundry keeps ammunition as items of its own, and a sheet counts a weapon's loaded and spare rounds.

const ANY = { min: 0, max: 1e6 };

/** What is known of the actor who has an item. An item that is exported alone has no owner. */
export interface Owner {
  isNpc: boolean;
  weapons: readonly FoundryDocument[];
  /** The ammunition that no weapon has claimed yet. */
  pouch: FoundryDocument[];
}

export const isLoose = (ammunition: FoundryDocument): boolean =>
  ammunition.has('props.magazine') && !ammunition.flag('props.magazine');
/** The rounds in each of a stack. */
export const roundsIn = (ammunition: FoundryDocument): number => ammunition.whole('ammo.value', ANY) ?? 1;
export const roundsInAll = (ammunition: FoundryDocument): number =>
  (ammunition.whole('qty', QUANTITY) ?? 1) * roundsIn(ammunition);

/** The figures of an attack, which a weapon has, and special ammunition too. */
export function attackFigures(item: FoundryDocument): Partial<ImportedFields> {
  return {
    damage: item.wholeField('damage', LIMITS.figure),
    crit: item.wholeField('crit', LIMITS.figure),
    ...given({ blast: item.has('blast') ? item.prose('blast', 200).replace(/^[\p{Pd}−]$/u, '') : undefined }),
    range: item.wholeField('range', LIMITS.rounds),
    armorModifier: item.wholeField('armorModifier', MODIFIER_LIMITS),
  };
}

/** An attack's figures, in words. */
export function attackText(item: FoundryDocument): string {
  const figures = {
    damage: 'damage',
    crit: 'crit',
    blast: 'blast',
    range: 'range',
    armorModifier: 'armor modifier',
  };
  const stated = Object.entries(figures).filter(([path]) => !/^[0\p{Pd}−]?$/u.test(item.text(path)));
  return stated.map(([path, label]) => `${label} ${item.text(path)}`).join(', ');
}

/** Rounds of one calibre are interchangeable unless they replace the weapon's figures with different ones. */
const specialty = (ammunition: FoundryDocument): string | null =>
  ammunition.flag('override') ? attackText(ammunition) : null;

/** Takes out of the pouch what is in the weapon, and all that is like it. The first is the one that is loaded, if any is. */
function claim(
  weapon: FoundryDocument,
  { pouch, weapons }: Owner,
): { fitting: FoundryDocument[]; isLoaded: boolean } {
  const [target, calibre] = [weapon.text('mag.target'), weapon.text('ammo').toLowerCase()];
  const inWeapon = pouch.find(({ id }) => id !== '' && id === target);
  const isElsewhere = ({ id }: FoundryDocument): boolean =>
    id !== '' && weapons.some((other) => other.text('mag.target') === id);
  const others = pouch.filter(
    (each) => calibre !== '' && each.text('itemType').toLowerCase() === calibre && !isElsewhere(each),
  );
  const model = inWeapon ?? others.find((each) => specialty(each) === null) ?? others[0];
  const alike = others.filter((each) => model && specialty(each) === specialty(model));
  const fitting = inWeapon ? [inWeapon, ...alike] : alike;
  for (const each of fitting) pouch.splice(pouch.indexOf(each), 1);
  return { fitting, isLoaded: inWeapon !== undefined };
}

/** What a spare magazine weighs, or as many loose rounds as fill one. */
function reloadWeight(sample: FoundryDocument, magazine: number): number | undefined {
  const weight = sample.number('weight');
  if (weight === undefined) return undefined;
  const quarters = Math.round(4 * weight * (isLoose(sample) ? magazine : 1));
  return Math.max(QUARTERS.min, Math.min(QUARTERS.max, quarters));
}

function withoutAmmunition(weapon: FoundryDocument, magazine: number, { isNpc }: Owner): ImportedFields {
  // The oldest files count the rounds on the weapon itself.
  const loaded = weapon.whole('mag.value', LIMITS.rounds);
  if (loaded !== undefined) return given({ loaded });
  // One that is fired once and thrown away comes with its round.
  if (weapon.flag('props.disposable')) return given({ loaded: magazine });
  const isTracked = !isNpc && weapon.text('ammo') !== '';
  return isTracked
    ? given({ loaded: 0, spare: 0 })
    : guessed({ loaded: magazine }, { why: 'Foundry does not count this weapon’s rounds' });
}

/** A gun's magazine and rounds. `special` is ammunition whose figures take the place of the gun's. */
export function ammunitionFor(
  weapon: FoundryDocument,
  owner?: Owner,
): { fields: Partial<ImportedFields>; special?: FoundryDocument } {
  const stated = weapon.whole('mag.max', LIMITS.rounds) ?? 0;
  const { fitting = [], isLoaded } = owner ? claim(weapon, owner) : {};
  const [first] = fitting;
  if (!first) {
    const magazine = stated || Number(weapon.flag('props.disposable'));
    return {
      fields: {
        ...given({ magazine }),
        ...(owner && magazine > 0 && withoutAmmunition(weapon, magazine, owner)),
      },
    };
  }
  const total = sum(fitting.map(roundsInAll));
  const boxed = isLoose(first) ? 0 : Math.max(first.whole('ammo.max', ANY) ?? 0, roundsIn(first));
  const magazine = Math.min(LIMITS.rounds.max, Math.max(stated, boxed));
  const size = magazine || 1;
  const loaded = isLoaded ? Math.min(size, total, isLoose(first) ? size : roundsIn(first)) : 0;
  const spare = Math.min(LIMITS.rounds.max, total - loaded);
  const isApart = fitting.some((each) => each.flag('backpack') !== weapon.flag('backpack'));
  const why =
    (spare < total - loaded && `there were ${total - loaded}`) ||
    (isApart && 'those in the backpack are counted with the weapon');
  return {
    special: first.flag('override') ? first : undefined,
    fields: {
      ...(magazine ? given({ magazine }) : guessed({ magazine: size }, { why: 'Foundry gives no size' })),
      ...given({ loaded, reloadQuarters: fitting.map((each) => reloadWeight(each, size))[0] }),
      ...(why && spare > 0 ? assumed({ spare }, { why }) : given({ spare })),
    },
  };
}
