import type { ReactNode } from 'react';
import { isOneOf } from '../../../rules/core/dice/tables';
import type { Command } from '../../../rules/psiops/game';
import { DRIVES } from '../../../rules/psiops/tables/drives';
import { driveText } from '../../../rules/psiops/text/drives';
import { Row } from '../../../ui/layout/Row';
import { d66Rows, TableChoice } from '../../common/creation/TableChoice';
import { TeammateClash } from '../../common/creation/TeammateClash';
import { useSheet } from '../bound';
import { CommandField } from '../bound-trays';

const ROWS = d66Rows(DRIVES, (name) => driveText(name).question);

export function Drive(): ReactNode {
  const { drive, mission } = useSheet().sheet;
  if (!drive) return null;
  const { prompt, question } = driveText(drive.name, drive);
  const standIn = mission?.standIn;
  return (
    <>
      <Row title={drive.name} detail={`To advance: ${question}`} />
      <TeammateClash advice="Each of a team needs a different drive." />
      <CommandField
        label={prompt}
        lines={2}
        value={drive.answer}
        command={(answer): Command => ({ type: 'editDrive', name: drive.name, edit: { answer } })}
      />
      {!isOneOf(DRIVES, drive.name) && (
        <CommandField
          label="What earns an advance?"
          lines={2}
          value={drive.condition}
          command={(condition): Command => ({ type: 'editDrive', name: drive.name, edit: { condition } })}
        />
      )}
      {standIn && (
        <>
          <Row
            title={`This mission: ${standIn.name}`}
            detail={`To advance: ${driveText(standIn.name).question}`}
          />
          <CommandField
            label={driveText(standIn.name).prompt}
            lines={2}
            value={standIn.answer}
            command={(answer): Command => ({ type: 'answerStandIn', answer })}
          />
        </>
      )}
    </>
  );
}

export function ChooseDrive(): ReactNode {
  const { creation, drive } = useSheet().sheet;
  return (
    <TableChoice<Command>
      what={drive ? 'another drive' : 'a drive'}
      label="Change drive"
      useRows={() => ROWS}
      command={(name): Command => ({ type: 'setDrive', name })}
      inline={Boolean(creation)}
    />
  );
}
