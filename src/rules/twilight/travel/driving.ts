import type { Receiver } from '../../core/engine/game';
import type { Driven, SharedVehicle } from '../../core/party/day';
import { lookUp, type Rollable } from '../../core/rollable/rows';
import { rollTableDice, type TableRoll } from '../../core/rollable/table-dice';
import { requireNoNegatives } from '../../core/sheet/counters';
import { entryWithId } from '../../core/sheet/entries';
import { NAME_LENGTH } from '../../core/sheet/fields';
import type { Sheet, Turn } from '../sheet';
import { markUsed } from './upkeep';

export const MISHAPS: TableRoll = { id: 'mishap', label: 'Driving mishaps', dice: '2D6' };

export interface Journey {
  /** The driver's own seat at the table, which their sheet does not know. */
  seat?: string;
  /** The id of the character's own vehicle. */
  vehicle?: number;
  /** A teammate's vehicle, as the table last showed it. */
  borrowed?: SharedVehicle & { owner: Receiver };
  /** Rough ground divides the off-road speed by this. */
  slowedBy?: number;
  /** Left out, it follows from the vehicle's kind of fuel. */
  onAlcohol?: boolean;
  /** How far it goes, and the liters that this takes, where the table does not go by the vehicle's own figures. */
  hexes?: number;
  fuel?: number;
}

export const vehicleOf = ({ vehicles }: Sheet, { vehicle, borrowed }: Journey): SharedVehicle | undefined =>
  vehicle === undefined ? borrowed : entryWithId(vehicles, vehicle);

/** A vehicle's id is unique only on its owner's sheet, so the party knows it by both ids. */
export function drivenOn(sheet: Sheet, journey: Journey): Driven | undefined {
  const vehicle = vehicleOf(sheet, journey);
  const owner = journey.borrowed?.owner ?? { id: journey.seat, name: sheet.name };
  return (
    vehicle && {
      key: `${owner.id} ${vehicle.id}`,
      name: `${owner.name}’s ${vehicle.name}`.slice(0, NAME_LENGTH),
    }
  );
}

export const runsOnAlcohol = ({ fuelType }: SharedVehicle): boolean => /alcohol|m?ethanol/i.test(fuelType);

/** Alcohol doubles the fuel that a hex takes, and so does leaving the road. */
export function journeyOf(
  sheet: Sheet,
  given: Journey,
): { hexes: number; fuel: number; doubledBy: string[] } {
  const vehicle = vehicleOf(sheet, given);
  if (!vehicle) return { hexes: given.hexes ?? 0, fuel: 0, doubledBy: [] };
  const isOnRoad = sheet.travel.terrain === 'Road';
  const speed = isOnRoad
    ? vehicle.travelOnRoad
    : Math.floor(vehicle.travelOffRoad / Math.max(1, given.slowedBy ?? 1));
  const hexes = given.hexes ?? speed;
  const doubledBy = [
    ...((given.onAlcohol ?? runsOnAlcohol(vehicle)) ? ['on alcohol'] : []),
    ...(isOnRoad || sheet.travel.terrain === 'Lake' ? [] : ['off the road']),
  ];
  return { hexes, fuel: given.fuel ?? hexes * vehicle.fuelUse * 2 ** doubledBy.length, doubledBy };
}

export function burnFuel(sheet: Sheet, id: number, liters: number): void {
  const vehicle = entryWithId(sheet.vehicles, id);
  vehicle.fuel = Math.max(0, vehicle.fuel - liters);
  markUsed(sheet, 'vehicles', id);
}

/** Burns a shift's fuel, or asks the vehicle's owner to, and gives the hexes. */
export function drive(turn: Turn, journey: Journey): number {
  const vehicle = vehicleOf(turn.sheet, journey);
  const { hexes, fuel, doubledBy } = journeyOf(turn.sheet, journey);
  requireNoNegatives(hexes, fuel);
  if (vehicle && fuel > vehicle.fuel)
    turn.forbid(`That takes ${fuel} liters, and ${vehicle.name} has ${vehicle.fuel}. Drive fewer hexes.`);
  if (vehicle || hexes > 0) turn.figure('Hexes driven', hexes, vehicle?.name);
  if (!vehicle || hexes + fuel === 0) return hexes;
  const { id, name } = vehicle;
  if (journey.fuel === undefined) for (const why of doubledBy) turn.because(`fuel ${id}`, `doubled ${why}`);
  if (journey.vehicle !== undefined) burnFuel(turn.sheet, id, fuel);
  else if (journey.borrowed)
    turn.requests.push({
      kind: 'fuel burned',
      to: [journey.borrowed.owner],
      label: `${name} burns ${fuel} liters`,
      id,
      name,
      amount: fuel,
    });
  return hexes;
}

/** A mishap is only offered, since a push may yet avoid it. */
export function mishap(
  turn: Turn,
  { rollsMishap, table }: { rollsMishap?: boolean; table?: Rollable },
): void {
  if (!rollsMishap) {
    turn.note(
      'You have a mishap about half way. The Referee says whether you go on, and how much fuel is saved if you do not.',
    );
    return turn.offer('Roll the mishap', { rollsMishap: true });
  }
  const { id } = MISHAPS;
  const { result, dice } = rollTableDice(turn, MISHAPS.dice, { id, label: 'Mishap' });
  const why = table ? lookUp(table, result) : 'look it up in the book';
  turn.events.push({ type: 'figure', id, label: 'Mishap', value: String(result), why, dice });
}
