import { GRADES, type Grade } from '../../core/engine/events';
import { plural, sum } from '../../core/sheet/numbers';
import { filed, noRolls } from '../moves/career/service-record';
import { GRADE_NAMES } from '../moves/rolls/two-dice';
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
  const { record, mission, state } = sheet;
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

/** A mission as text for a chat. */
export function missionSummary(codename: string, mission: PastMission): string {
  const results = GRADES.map((grade) => `${mission.rolled[grade]} ${GRADE_NAMES[grade].toLowerCase()}`);
  return [
    `${codename}: ${mission.name} (${missionDates(mission)})`,
    mission.drive && `Drive: ${mission.drive}`,
    missionOutcome(mission),
    `${plural(rollCount(mission), 'action roll')}: ${results.join(', ')}`,
    mission.notes,
  ]
    .filter(Boolean)
    .join('\n');
}
