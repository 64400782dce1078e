import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry, blankEntry, entryWithId, loadBonus } from '../../../core/sheet/entries';
import { sum } from '../../../core/sheet/numbers';
import { sizeOf, type Gear, type Sheet, type Turn } from '../../sheet';
import { levelOf } from '../../squad-sheet';
import type { Side } from '../../tables/actions';
import { gearOnOffer, LOAD_SLOTS, type Load } from '../../tables/gear';
import { tierOf } from '../squad/standing';
import { pay } from '../squad/supply';

export const BLANK_GEAR = {
  load: 1,
  declared: false,
  category: 'Gear',
  fine: false,
  armor: false,
  junk: false,
  uses: 0,
  spent: 0,
} as const;

/** Junk keeps its slots. */
export function loadOf(sheet: Sheet, side: Side): { used: number; slots: number } {
  const { gear, load } = sheet[side];
  const helps = [
    ...(side === 'pilot' ? [...sheet.abilities, ...sheet.squad.abilities] : []),
    ...gear.filter(({ declared, junk }) => declared && !junk),
  ];
  return {
    used: sum(gear.map((item) => (item.declared ? item.load * item.quantity : 0))),
    slots: LOAD_SLOTS[load] + sizeOf(sheet, `Extra ${side} load`) + loadBonus(helps),
  };
}

export function qualityOf({ squad }: Sheet, { fine, category }: Gear): number {
  return tierOf(squad) + Number(fine) + levelOf(squad, 'Quality', category);
}

function itemNamed(sheet: Sheet, side: Side, name: string): Omit<Gear, 'id'> {
  const kept = sheet[side].gear.find((item) => item.name === name && !item.declared);
  return (
    kept ?? {
      ...blankEntry(),
      ...BLANK_GEAR,
      ...gearOnOffer(sheet.playbook, side).find((item) => item.name === name),
      name,
    }
  );
}

const ARMOR_LOAD = 2;
/** A pilot's armor comes in two layers, told apart by their load, since the player may rename either. */
const isHeavy = ({ load }: Pick<Gear, 'load'>): boolean => load > ARMOR_LOAD;
const wears = ({ pilot }: Sheet, heavy: boolean): boolean =>
  pilot.gear.some((item) => item.declared && item.armor && isHeavy(item) === heavy);

function declare(turn: Turn, side: Side, which: number | string, figures?: Partial<Gear>): Gear {
  const { sheet } = turn;
  const { gear } = sheet[side];
  const wanted =
    typeof which === 'number'
      ? entryWithId(gear, which)
      : itemNamed(sheet, side, which.trim() || refuse('Give it a name first.'));
  Object.assign(wanted, structuredClone(figures));
  if (wanted.declared) refuse(`${wanted.name} is already declared.`);
  const { used, slots } = loadOf(sheet, side);
  const load = wanted.load * wanted.quantity;
  if (used + load > slots)
    turn.forbid(`${wanted.name} takes ${load} load, and ${Math.max(0, slots - used)} is free.`);
  if (side === 'pilot' && wanted.armor && isHeavy(wanted) && !wears(sheet, false))
    turn.forbid('Heavy armor goes over armor.');
  if (side === 'pilot' && wanted.armor && wears(sheet, isHeavy(wanted)))
    turn.forbid('You are already wearing that.');
  const item = gear.find((each) => each === wanted) ?? addEntry(gear, wanted);
  return Object.assign(item, { declared: true });
}

/** The armor that could be spent now: one that is declared, or else one that there is load for. */
export function armorFor(sheet: Sheet, side: Side): { name: string; declared: boolean } | null {
  const worn = sheet[side].gear.find(
    (item) => item.armor && item.declared && !item.junk && item.spent < Math.max(1, item.uses),
  );
  if (worn) return worn;
  const next = side === 'pilot' && wears(sheet, false) ? 'Heavy armor' : 'Armor';
  if (side === 'pilot' && wears(sheet, true)) return null;
  const { used, slots } = loadOf(sheet, side);
  const item = itemNamed(sheet, side, next);
  return used + item.load <= slots ? item : null;
}

/** Gives whether there was any to spend. */
export function spendArmor(turn: Turn, side: Side): boolean {
  const armor = armorFor(turn.sheet, side);
  if (armor)
    (
      turn.sheet[side].gear.find((item) => item === armor && item.declared) ?? declare(turn, side, armor.name)
    ).spent += 1;
  return armor !== null;
}

export function undeclare(item: Gear): void {
  Object.assign(item, { declared: false, junk: false, spent: 0 });
}

function vehicleCost({ squad }: Sheet, load: Load): number {
  const full = LOAD_SLOTS[load] + tierOf(squad);
  return levelOf(squad, 'Motor Pool') ? Math.ceil(full / 2) : full;
}

/** The pilot's vehicle actions go with them. The quirks stay as written, to be reworded. */
function newVehicle(turn: Turn, load: Load, taken: boolean | undefined): void {
  const { vehicle } = turn.sheet;
  turn.title = 'New vehicle';
  if (!taken) pay(turn, 'Materiel', vehicleCost(turn.sheet, load), 'a new vehicle');
  vehicle.gear.forEach(undeclare);
  const quirks = vehicle.quirks.slice(0, 4).map((quirk) => ({ ...quirk, exhausted: false }));
  Object.assign(vehicle, {
    load,
    quirks,
    wounds: [],
    mending: 0,
    dire: false,
    lastQuirk: null,
    breakdown: 0,
    enhance: 0,
  });
  if (taken) addEntry(vehicle.wounds, { name: 'Unfamiliar', level: 2 });
  turn.note(
    `Name it and reword its quirks.${taken ? ' Declare all its slots now, with what it came with.' : ''}`,
  );
}

export const gearMoves = {
  /** `item` is the id of one on the sheet, or a name, which need not be on offer. `figures` are the player's own for it. */
  declare(turn, { side, item, figures }: { side: Side; item: number | string; figures?: Partial<Gear> }) {
    turn.title = `Declare ${declare(turn, side, item, figures).name}`;
  },
  undeclare(turn, { side, id }: { side: Side; id: number }) {
    const { sheet } = turn;
    const item = entryWithId(sheet[side].gear, id);
    turn.title = `Undeclare ${item.name}`;
    if (!item.declared) refuse(`${item.name} is not declared.`);
    if (side === 'vehicle' && !sheet.creating) {
      if (sheet.squad.mission.stage === 'Downtime') pay(turn, 'Materiel', item.load, 'freeing slots');
      else
        turn.forbid('Vehicle gear stays declared until downtime, when each slot costs 1 Materiel to free.');
    }
    if (side === 'pilot' && sheet.squad.mission.stage === 'Under way')
      turn.forbid('Gear stays declared until the mission is over.');
    undeclare(item);
  },
  newVehicle(turn, { load, taken }: { load: Load; taken?: boolean }) {
    newVehicle(turn, load, taken);
  },
} satisfies Moves<Sheet>;
