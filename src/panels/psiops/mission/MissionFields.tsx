import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import type { Mission } from '../../../rules/psiops/sheet';
import { CommandField } from '../bound-trays';

export function MissionFields({
  mission,
}: {
  mission: Pick<Mission, 'number' | 'name' | 'notes'>;
}): ReactNode {
  const edit = (change: Partial<Mission>): Command => ({
    type: 'editMission',
    number: mission.number,
    edit: change,
  });
  return (
    <>
      <CommandField label="Mission name" value={mission.name} command={(name) => edit({ name })} />
      <CommandField
        label="For the record"
        lines={1}
        value={mission.notes}
        placeholder="What happened, in a few lines"
        command={(notes) => edit({ notes })}
      />
    </>
  );
}
