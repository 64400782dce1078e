import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { activeDrive } from '../../../rules/psiops/moves/career/service-record';
import { DRIVES } from '../../../rules/psiops/tables/drives';
import { driveText } from '../../../rules/psiops/text/drives';
import { today } from '../../../store/today';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { EndingTray } from '../../common/career/EndingTray';
import { useSheet } from '../bound';
import { CAREER } from '../career';
import { AdvanceChoice } from './AdvanceChoice';

const KEEP = 'Keep it';
const ROLL = 'Roll a new one';

export function EndMissionTray(): ReactNode {
  const { sheet } = useSheet();
  const [command, set] = useForm<Command<'endMission'>>({ type: 'endMission', today: today() });
  const { advance, newDrive, untreated } = command;
  const drive = activeDrive(sheet);
  const drives = optionsOf<string>([KEEP, ROLL, ...DRIVES.filter((name) => name !== sheet.drive?.name)]);

  function chooseDrive(choice: string): void {
    set({ newDrive: choice === KEEP ? undefined : { name: choice === ROLL ? undefined : choice } });
  }

  return (
    <EndingTray<Command> parts={CAREER} title="Mission’s end" command={command} action="End mission">
      <Row title={drive || 'No drive'} detail={driveText(drive, sheet.drive).question} />
      <AdvanceChoice
        advance={advance}
        onChange={(value) => set({ advance: value, newDrive: value && newDrive })}
      />
      {advance && (
        <Select
          label="Your drive from now on"
          options={drives}
          value={newDrive ? (newDrive.name ?? ROLL) : KEEP}
          onChange={chooseDrive}
        />
      )}
      {sheet.injuries > 0 && (
        <Wrap>
          <Toggle on={untreated} onChange={(on) => set({ untreated: on })}>
            No medical care
          </Toggle>
        </Wrap>
      )}
    </EndingTray>
  );
}
