import { isOneOf } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Sheet } from '../../sheet';
import { BASIC_KIT } from '../../tables/equipment';
import { requireAlive } from '../condition/owed';
import { carriedItem, changeAmmo, changeUses, itemWithId, newItem, refill, stow } from './inventory';
import { FROM_SUPPLIES, ZONES, type Item } from './item';
import { carriedItems, isCarried, isGrenade, roomFor, suppliesOf } from './slots';

/** Of like grenades and missiles, beyond the basic kit's. */
const MOST_RESTOCKED = 4;

const isRestocked = ({ place, weapon }: Item): boolean => place === 'spent' && weapon?.feed === 'single use';

function carriedBundle(sheet: Sheet, piece: string): Item | undefined {
  return carriedItems(sheet).find((item) => item.piece === piece && item.bundle);
}

/** Puts an item back where the kit keeps it, else anywhere it fits. It stays as it is when nothing fits. */
export function repack(sheet: Sheet, item: Item): void {
  const home =
    BASIC_KIT.find(({ piece }) => piece === item.piece)?.home ?? (isGrenade(item) ? 'Grenades' : '');
  const bundle = item.size < 2 && !item.bundle ? carriedBundle(sheet, home) : undefined;
  item.place = bundle?.id ?? roomFor(sheet, item, isOneOf(ZONES, home) ? home : undefined) ?? item.place;
}

/** Hands out whatever of the basic kit is not being carried, and names what found no slot. */
export function issueKit(sheet: Sheet): string[] {
  return BASIC_KIT.flatMap(({ piece, kind }) => {
    const item =
      sheet.items.find((held) => held.piece === piece) ?? Object.assign(newItem(sheet, kind), { piece });
    if (isCarried(sheet, item)) return [];
    item.place = 'dropped';
    refill(sheet, item);
    repack(sheet, item);
    return isCarried(sheet, item) ? [] : [item.name];
  });
}

/** Weapons short of ammo, items short of uses, and single-use weapons that were used. */
export function restockable(sheet: Sheet): Item[] {
  return sheet.items.filter((item) => {
    const { weapon, uses, place } = item;
    if (place === 'spent') return weapon?.feed === 'single use';
    const short =
      (weapon?.feed === 'ammo' && weapon.ammo < sheet.houseRules.fullAmmo) || (uses && uses.left < uses.full);
    return Boolean(short) && isCarried(sheet, item);
  });
}

export function restock(sheet: Sheet, item: Item): void {
  refill(sheet, item);
  if (item.place !== 'spent') return;
  item.place = 'dropped';
  repack(sheet, item);
}

/** Fills everything, carried or set down. Supplies return to their starting count from above as well. */
export function restockAtBase(sheet: Sheet): void {
  for (const item of sheet.items) if (item.place !== 'spent' || isRestocked(item)) restock(sheet, item);
}

/** What came out of supplies goes back into them, and of like things that were left behind, one stays listed. */
export function handBackGear(sheet: Sheet): void {
  const isLeft = ({ place, bundle }: Item): boolean => !bundle && (place === 'dropped' || place === 'spent');
  const likeness = ({ weapon, uses, ...item }: Item): string =>
    JSON.stringify([{ ...item, id: 0, place: '' }, weapon && { ...weapon, ammo: 0 }, uses?.full]);
  function isSpare(item: Item): boolean {
    if (!isLeft(item)) return false;
    const alike = sheet.items.filter((other) => likeness(other) === likeness(item));
    if (isRestocked(item))
      return alike.toSorted((a, b) => Number(isLeft(a)) - Number(isLeft(b))).indexOf(item) >= MOST_RESTOCKED;
    return alike.find(({ place }) => place === item.place) !== item;
  }
  sheet.items = sheet.items.filter((item) => item.piece !== FROM_SUPPLIES && !isSpare(item));
}

export function gainSupply(sheet: Sheet): void {
  const stack = suppliesOf(sheet);
  if (stack) return changeUses(stack, 1);
  const fresh = newItem(sheet, 'Tactical supplies');
  fresh.uses = { left: 1, full: sheet.houseRules.supplies };
  repack(sheet, fresh);
}

function spendSupply(sheet: Sheet): void {
  requireAlive(sheet);
  changeUses(suppliesOf(sheet) ?? refuse('You are carrying no tactical supplies.'), -1);
}

export const supplyMoves = {
  declareItem(turn, command: { name: string }) {
    const { sheet } = turn;
    turn.title = 'Use a supply';
    spendSupply(sheet);
    const item = Object.assign(newItem(sheet, null, { name: command.name }), { piece: FROM_SUPPLIES });
    const fieldKit = carriedBundle(sheet, 'Field kit');
    // Supplies are small, so with every slot taken the item joins the field kit.
    if (fieldKit && !roomFor(sheet, item)) item.place = fieldKit.id;
    else stow(sheet, item);
  },
  supplyAmmo(turn, { id }: { id: number }) {
    const { sheet } = turn;
    turn.title = 'Ammo from supplies';
    spendSupply(sheet);
    changeAmmo(sheet, carriedItem(sheet, id), 1);
  },
  findAmmo(turn, { id }: { id: number }) {
    const { sheet } = turn;
    turn.title = 'Found ammo';
    changeAmmo(sheet, itemWithId(sheet, id), 1);
  },
} satisfies Moves<Sheet>;
