import { dequal } from 'dequal/lite';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { gainedIn, type Advance } from '../../../rules/psiops/moves/career/advances';
import { missionOutcome, serviceRecord } from '../../../rules/psiops/text/record';
import { Button } from '../../../ui/controls/Button';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { CommandField, RollTray } from '../bound-trays';
import { AdvanceChoice } from './AdvanceChoice';
import { RollChart } from './RollChart';

function CorrectAdvanceTray({ number, was }: { number: number; was: string | null }): ReactNode {
  const gained = gainedIn(was);
  const [advance, setAdvance] = useState<Advance | undefined>(() => {
    if (gained?.reward === 'attribute' || gained?.reward === 'hp') return gained;
    return gained ? { reward: gained.reward === 'skill' ? 'skill' : 'talent', name: gained.name } : undefined;
  });
  const [first] = useState(advance);
  const command: Command = { type: 'correctAdvance', number, advance };
  return (
    <RollTray
      title="Correct the advance"
      command={command}
      size="tall"
      action="Correct it"
      lack={dequal(advance, first) ? 'Pick what it should have been.' : undefined}
      preview
    >
      <Hint>
        {was ? `“${was}” comes off your sheet, and this takes its place.` : 'It has no advance now.'}
      </Hint>
      <AdvanceChoice advance={advance} onChange={setAdvance} isCorrection />
    </RollTray>
  );
}

/** What can be changed of a finished mission, under its debrief. */
export function PastMission({ number }: { number: number }): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const mission = serviceRecord(sheet).find((each) => each.number === number);
  if (!mission) return null;
  return (
    <>
      <Row title={`Drive: ${mission.drive || 'none'}`} detail={missionOutcome(mission)} />
      <RollChart tally={mission} />
      <CommandField
        label="Mission name"
        value={mission.name}
        command={(name): Command => ({ type: 'editMission', number, edit: { name } })}
      />
      {!mission.died && (
        <Button onClick={() => open(<CorrectAdvanceTray number={number} was={mission.advance} />)}>
          Correct the advance
        </Button>
      )}
    </>
  );
}
