import type { Grade } from '../../../core/engine/events';
import type { Mission, PastMission, Sheet } from '../../sheet';

export function noRolls(): Record<Grade, number> {
  return { failure: 0, partial: 0, success: 0, critical: 0 };
}

/** A replacement goes on counting from the operative before them. */
export function lastMissionNumber({ record, replaces }: Sheet): number {
  return record.at(-1)?.number ?? replaces?.after ?? 0;
}

/** A mission as the service record keeps it. */
export function filed(sheet: Sheet, current: Mission, endedOn: string): PastMission {
  const { rendezvousUsed: _used, standIn: _standIn, ...mission } = current;
  return {
    ...mission,
    endedOn,
    drive: activeDrive(sheet),
    advance: null,
    ...(sheet.state === 'dead' && { died: true }),
  };
}

export function newMission(sheet: Sheet, name: string, today: string): Mission {
  const number = lastMissionNumber(sheet) + 1;
  return {
    number,
    name: name.trim() || `Mission ${number}`,
    startedOn: today,
    notes: '',
    injuries: 0,
    rolled: noRolls(),
    expected: noRolls(),
    rendezvousUsed: false,
    standIn: null,
  };
}

/** The drive whose condition counts for this mission. */
export function activeDrive({ mission, drive }: Sheet): string {
  return mission?.standIn?.name ?? drive?.name ?? '';
}
