import { isOneOf } from '../../../core/dice/tables';
import type { Moves } from '../../../core/engine/moves';
import { editsOnly, refuse } from '../../../core/engine/turn';
import { stepped } from '../../../core/sheet/counters';
import { plural } from '../../../core/sheet/numbers';
import type { Sheet, Turn } from '../../sheet';
import { ITEM_STATS, type Grenade, type ItemKind } from '../../tables/equipment';
import {
  FROM_SUPPLIES,
  ITEM_LIMITS,
  PLACE_NAMES,
  SLOTS,
  ZONES,
  type Item,
  type ItemPlace,
  type Zone,
} from './item';
import { isCarried, itemsIn, loadOf, roomFor } from './slots';

export type ItemEdit = Partial<Pick<Item, 'name' | 'note' | 'size' | 'bundle' | 'weapon' | 'armor' | 'uses'>>;

export function itemWithId(sheet: Sheet, id: number): Item {
  return sheet.items.find((item) => item.id === id) ?? refuse('That item is no longer on the sheet.');
}

export function carriedItem(sheet: Sheet, id: number): Item {
  const item = itemWithId(sheet, id);
  return isCarried(sheet, item) ? item : refuse(`You are not carrying ${item.name}.`);
}

/** Refuses a name or a figure that an item cannot have. */
export function requireSound(item: Item): void {
  item.name = item.name.trim() || refuse('An item needs a name.');
  for (const [figure, value] of [
    ['size', item.size],
    ['armor', item.armor?.value],
  ] as const) {
    const { min, max } = ITEM_LIMITS[figure];
    if (value !== undefined && (value < min || value > max))
      refuse(`An item’s ${figure} is from ${min} to ${max}.`);
  }
}

/** Adds a fully stocked item to the sheet, lying dropped until it is stowed. */
export function newItem(sheet: Sheet, kind: ItemKind | null, own: ItemEdit = {}): Item {
  const item: Item = {
    id: sheet.nextItemId++,
    kind,
    piece: null,
    name: kind ?? '',
    note: '',
    size: 1,
    place: 'dropped',
    bundle: false,
    weapon: null,
    armor: null,
    uses: null,
    ...structuredClone((kind && ITEM_STATS[kind]) ?? own),
  };
  requireSound(item);
  refill(sheet, item);
  sheet.items.push(item);
  return item;
}

export function refill({ houseRules }: Sheet, item: Item): void {
  if (item.weapon?.feed === 'ammo') item.weapon.ammo = houseRules.fullAmmo;
  if (item.kind === 'Tactical supplies') item.uses = { left: 0, full: houseRules.supplies };
  if (item.uses) item.uses.left = item.uses.full;
}

function noRoom(item: Item, zone?: Zone): never {
  const need = item.size > 1 ? `${item.size} free slots in one place` : 'a free slot';
  const where = zone ? `in your ${zone}`.replace('in your body', 'on your body') : 'anywhere';
  refuse(`No room ${where}: ${item.name} needs ${need}. Move or drop something first.`);
}

export function stow(sheet: Sheet, item: Item, preferred?: Zone): void {
  item.place = roomFor(sheet, item, preferred) ?? noRoom(item);
}

interface Stowing {
  zone?: Zone;
  /** With no room, it is set down and not refused. */
  orDrop?: boolean;
}

/** How a new item arrives, if not as one that is fully stocked. */
export interface Arrival {
  count?: number;
  /** Its ammo, or else its uses. */
  left?: number;
  note?: string;
}

export function setStock({ houseRules }: Sheet, item: Item, { left, note }: Arrival): void {
  if (note) item.note = note;
  if (left === undefined) return;
  if (item.weapon?.feed === 'ammo') item.weapon.ammo = Math.min(left, houseRules.fullAmmo);
  else if (item.uses) item.uses.left = left;
}

function addNew(
  turn: Turn,
  make: () => Item,
  { zone, orDrop, count = 1, ...stock }: Stowing & Arrival,
): void {
  const { sheet } = turn;
  if (count < 1 || count > ITEM_LIMITS.count.max) refuse(`Add from 1 to ${ITEM_LIMITS.count.max} at a time.`);
  for (const item of Array.from({ length: count }, make)) {
    turn.title = `Add ${item.name}`;
    setStock(sheet, item, stock);
    if (!orDrop || roomFor(sheet, item, zone)) stow(sheet, item, zone);
  }
}

function putIn(sheet: Sheet, item: Item, place: ItemPlace): void {
  if (typeof place === 'number') {
    const bundle = itemWithId(sheet, place);
    if (!bundle.bundle) refuse(`${bundle.name} is not a bundle.`);
    if (item.bundle || item.size > 1) refuse(`${item.name} is too big to go in a bundle.`);
  } else if (isOneOf(ZONES, place) && loadOf(sheet)[place].free < item.size) {
    noRoom(item, place);
  }
  item.place = place;
}

function moveItem(sheet: Sheet, item: Item, to: ItemPlace): void {
  if (item.place === to) refuse(`${item.name} is already there.`);
  // Judged before it leaves its slot, or fatigue would slide into that slot and make room that is not shown.
  putIn(sheet, item, to);
}

function swapItems(sheet: Sheet, item: Item, other: Item): void {
  if (item.place === other.place) refuse('They are already in the same place.');
  if (item.place === 'spent' || other.place === 'spent') refuse('An item that is used up cannot be swapped.');
  const overflow = loadOf(sheet).overflow;
  const [here, there] = [item.place, other.place];
  item.place = other.place = 'dropped';
  const withoutFatigue = { ...sheet, fatigue: 0 };
  putIn(withoutFatigue, item, there);
  // A rifle does not fit where a handgun was, and goes wherever it does.
  if (isOneOf(ZONES, here)) stow(withoutFatigue, other, here);
  else if (here === 'dropped' || (other.size < 2 && !other.bundle)) other.place = here;
  else stow(withoutFatigue, other);
  if (loadOf(sheet).overflow > overflow) refuse('No room: fatigue fills the other slots.');
}

function editItem(sheet: Sheet, item: Item, edit: ItemEdit): void {
  const growth = (edit.size ?? item.size) - item.size;
  const hadAmmo = item.weapon?.feed === 'ammo';
  const room = isOneOf(ZONES, item.place) ? loadOf(sheet)[item.place].free : SLOTS.backpack;
  Object.assign(item, structuredClone(edit));

  requireSound(item);
  // What the player has made their own is not handed back.
  if (item.piece === FROM_SUPPLIES) item.piece = null;
  if (growth > room && isOneOf(ZONES, item.place)) noRoom(item, item.place);
  if (typeof item.place === 'number') putIn(sheet, item, item.place);
  if (!item.bundle && itemsIn(sheet, item.id).length) refuse(`Empty ${item.name} first.`);
  if (item.weapon?.feed === 'ammo' && !hadAmmo) item.weapon.ammo = sheet.houseRules.fullAmmo;
}

export function changeAmmo(sheet: Sheet, { name, weapon }: Item, by: number): void {
  if (weapon?.feed !== 'ammo') refuse(`${name} takes no ammo.`);
  if (weapon.ammo + by < 0) refuse(`${name} is out of ammo.`);
  if (weapon.ammo + by > sheet.houseRules.fullAmmo) refuse(`${name} is fully loaded.`);
  weapon.ammo += by;
}

export function changeUses({ name, uses }: Item, by: number): void {
  if (!uses) refuse(`${name} has no uses to count.`);
  if (uses.left + by < 0) refuse(`${name}: none left.`);
  if (uses.left + by > ITEM_LIMITS.uses.max) refuse(`${name} cannot hold more than ${ITEM_LIMITS.uses.max}.`);
  uses.left += by;
}

export function setGrenade(item: Item, kind: Grenade): void {
  Object.assign(item, structuredClone(ITEM_STATS[kind]), { kind, name: kind });
}

export function discardItem(sheet: Sheet, item: Item): void {
  const contents = itemsIn(sheet, item.id).length;
  if (contents) refuse(`${item.name} still holds ${plural(contents, 'item')}.`);
  sheet.items.splice(sheet.items.indexOf(item), 1);
}

export function placeName(sheet: Sheet, place: ItemPlace): string {
  return typeof place === 'string' ? PLACE_NAMES[place] : itemWithId(sheet, place).name;
}

export const inventoryMoves = {
  addItem(turn, { kind, ...how }: { kind: ItemKind } & Stowing & Arrival) {
    addNew(turn, () => newItem(turn.sheet, kind), how);
  },
  addOwnItem(turn, { item, ...how }: { item: ItemEdit } & Stowing & Arrival) {
    addNew(turn, () => newItem(turn.sheet, null, item), how);
  },
  moveItem(turn, { id, to }: { id: number; to: Exclude<ItemPlace, 'spent'> }) {
    const { sheet } = turn;
    const item = itemWithId(sheet, id);
    turn.title = `${to === 'dropped' ? 'Drop' : 'Move'} ${item.name}`;
    if (item.place === 'spent') turn.forbid(`${item.name} is ${item.armor ? 'destroyed' : 'used up'}.`);
    turn.otherwise = { label: item.name, to: 'moved' };
    moveItem(sheet, item, to);
  },
  swapItems(turn, { id, otherId }: { id: number; otherId: number }) {
    const { sheet } = turn;
    const [item, other] = [itemWithId(sheet, id), itemWithId(sheet, otherId)];
    turn.title = `Swap ${item.name} with ${other.name}`;
    swapItems(sheet, item, other);
  },
  editItem(turn, { id, edit }: { id: number; edit: ItemEdit }) {
    const { sheet } = turn;
    const item = itemWithId(sheet, id);
    turn.title = `Edit ${item.name}`;
    turn.wording = editsOnly(edit, 'name', 'note');
    turn.otherwise = { label: item.name, to: 'edited' };
    editItem(sheet, item, edit);
  },
  adjustItem(turn, { id, counter, by }: { id: number; counter: 'ammo' | 'uses'; by: number }) {
    const { sheet } = turn;
    const item = itemWithId(sheet, id);
    turn.title = `${item.name} ${counter}`;
    const { weapon, uses } = item;
    if (counter === 'ammo') {
      if (weapon?.feed !== 'ammo') refuse(`${item.name} takes no ammo.`);
      const limits = { min: 0, max: sheet.houseRules.fullAmmo };
      weapon.ammo = stepped(turn, turn.title, { value: weapon.ammo, ...limits }, by);
    } else {
      if (!uses) refuse(`${item.name} has no uses to count.`);
      uses.left = stepped(turn, turn.title, { value: uses.left, ...ITEM_LIMITS.uses }, by);
    }
  },
  setGrenade(turn, { id, kind }: { id: number; kind: Grenade }) {
    turn.title = 'Change a grenade';
    setGrenade(itemWithId(turn.sheet, id), kind);
  },
  discardItem(turn, { id }: { id: number }) {
    const { sheet } = turn;
    const item = itemWithId(sheet, id);
    turn.title = `Remove ${item.name}`;
    discardItem(sheet, item);
  },
} satisfies Moves<Sheet>;
