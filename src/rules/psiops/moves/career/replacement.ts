import type { Sheet } from '../../sheet';
import { blankSheet } from './creation';
import { lastMissionNumber, newMission } from './service-record';

/** A blank sheet for whoever takes a dead operative's place, on the same mission and by the same house rules. */
export function replacementFor(fallen: Sheet, id: string = ''): Sheet {
  const sheet = blankSheet(fallen.houseRules);
  sheet.replaces = { id, name: fallen.name, after: lastMissionNumber(fallen) };
  if (!fallen.mission) return sheet;
  const { number, name, startedOn, rendezvousUsed } = fallen.mission;
  sheet.mission = { ...newMission(sheet, name, startedOn), number, rendezvousUsed };
  sheet.owed.insertion = true;
  return {
    ...sheet,
    ...structuredClone({ battle: fallen.battle, swarm: fallen.swarm, clocks: fallen.clocks }),
  };
}
