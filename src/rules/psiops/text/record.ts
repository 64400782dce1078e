import { GRADES, type Grade } from '../../core/engine/events';
import { plural, sum } from '../../core/sheet/numbers';
import { standingRecord } from '../moves/career/advances';
import { filed, noRolls } from '../moves/career/service-record';
import type { Mission, PastMission, Sheet } from '../sheet';

export type Tally = Pick<Mission, 'rolled' | 'expected'>;

export function combinedTally(missions: readonly Tally[]): Tally {
  const total = (side: keyof Tally): Record<Grade, number> => {
    const totals = noRolls();
    for (const grade of GRADES) totals[grade] = sum(missions.map((mission) => mission[side][grade]));
    return totals;
  };
  return { rolled: total('rolled'), expected: total('expected') };
}

export function rollCount({ rolled }: Tally): number {
  return sum(Object.values(rolled));
}

/** The finished missions, and the one that a dead operative did not come back from. */
export function serviceRecord(sheet: Sheet): PastMission[] {
  const [{ mission, state }, record] = [sheet, standingRecord(sheet)];
  return state === 'dead' && mission ? [...record, filed(sheet, mission, sheet.diedOn ?? '')] : record;
}

export function missionDates({ startedOn, endedOn }: PastMission): string {
  if (!endedOn) return `began ${startedOn}`;
  return startedOn === endedOn ? startedOn : `${startedOn} to ${endedOn}`;
}

export function missionOutcome({ injuries, advance, died }: PastMission): string {
  const hurt = injuries ? plural(injuries, 'injury', 'injuries') : 'No injuries';
  return [(injuries > 0 || !died) && hurt, advance ?? (!died && 'No advance'), died && 'Killed in action']
    .filter(Boolean)
    .join(' · ');
}
