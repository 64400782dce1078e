import { requireNoNegatives } from '../../core/sheet/counters';
import { entryWithId } from '../../core/sheet/entries';
import type { Sheet, Turn, Vehicle } from '../sheet';

export interface Journey {
  /** The id of the vehicle. */
  vehicle?: number;
  /** How far it goes, and the liters that this takes, where the table does not go by the vehicle's own figures. */
  hexes?: number;
  fuel?: number;
}

export function journeyOf(
  { travel }: Sheet,
  vehicle: Vehicle,
  given: Journey,
): { hexes: number; fuel: number } {
  const hexes = given.hexes ?? (travel.terrain === 'Road' ? vehicle.travelOnRoad : vehicle.travelOffRoad);
  return { hexes, fuel: given.fuel ?? hexes * vehicle.fuelUse };
}

/** Burns a shift's fuel. Without a vehicle of the character's own, there is none to count. */
export function drive(turn: Turn, journey: Journey): void {
  if (journey.vehicle === undefined) return;
  const vehicle = entryWithId(turn.sheet.vehicles, journey.vehicle);
  const { hexes, fuel } = journeyOf(turn.sheet, vehicle, journey);
  requireNoNegatives(hexes, fuel);
  if (fuel > vehicle.fuel)
    turn.forbid(`That takes ${fuel} liters, and ${vehicle.name} has ${vehicle.fuel}. Drive fewer hexes.`);
  vehicle.fuel = Math.max(0, vehicle.fuel - fuel);
  turn.figure('Hexes driven', hexes, vehicle.name);
}
