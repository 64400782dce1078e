import { Flag, MapPin } from 'lucide';
import type { ReactNode } from 'react';
import { activeDrive } from '../../../rules/psiops/moves/career/service-record';
import type { Mission } from '../../../rules/psiops/sheet';
import { driveText } from '../../../rules/psiops/text/drives';
import { combinedTally } from '../../../rules/psiops/text/record';
import { today } from '../../../store/today';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { ServiceRecord } from '../../common/career/ServiceRecord';
import { formatDate } from '../../common/journal/format-time';
import { Clocks } from '../../common/dossier/Clocks';
import { useTrays } from '../../common/frame/use-trays';
import { Handouts } from '../../common/handouts/Handouts';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { CAREER } from '../career';
import { Lineage } from '../dossier/Lineage';
import { EndMissionTray } from './EndMissionTray';
import { MissionFields } from './MissionFields';
import { RendezvousTray } from './RendezvousTray';
import { RollChart } from './RollChart';
import { StartMissionTray } from './StartMissionTray';
import { TableTools } from './TableTools';

function CurrentMission({ mission }: { mission: Mission }): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const drive = activeDrive(sheet);
  return (
    <Section title="This mission" aside={`since ${formatDate(mission.startedOn)}`}>
      <MissionFields mission={mission} />
      {drive && <Row title={`Drive: ${drive}`} detail={driveText(drive, sheet.drive).question} />}
      <Pairs>
        <Button look="tile" icon={MapPin} onClick={() => open(<RendezvousTray />)}>
          {mission.rendezvousUsed ? 'Rendezvous (used)' : 'Signal the rendezvous'}
        </Button>
        <Button look="tile" icon={Flag} onClick={() => open(<EndMissionTray />)}>
          End the mission
        </Button>
      </Pairs>
    </Section>
  );
}

function LastMission({ mission }: { mission: Mission }): ReactNode {
  const { dispatch } = useSheet();
  return (
    <Section title="Last mission" aside={`since ${formatDate(mission.startedOn)}`}>
      <MissionFields mission={mission} />
      <Button icon={Flag} onClick={() => dispatch({ type: 'endMission', today: today() })}>
        End the mission
      </Button>
    </Section>
  );
}

function Deprivation(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const day = (
    <RollTray
      title="A day passes"
      subtitle="deprived"
      command={{ type: 'deprivedDay' }}
      action="Take the fatigue"
      preview
    />
  );
  return (
    <Wrap>
      <Toggle on={sheet.deprived} onChange={(deprived) => dispatch({ type: 'setDeprived', deprived })}>
        Deprived of a need
      </Toggle>
      {sheet.deprived && (
        <Button look="chip" onClick={() => open(day)}>
          A day passes
        </Button>
      )}
    </Wrap>
  );
}

/** The Dossier's service record, with how the dice have fallen over the whole career. */
function Record(): ReactNode {
  const { record, mission } = useSheet().sheet;
  return (
    <ServiceRecord parts={CAREER}>
      <Lineage />
      <RollChart tally={combinedTally(mission ? [...record, mission] : record)} />
    </ServiceRecord>
  );
}

export function MissionPanel(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  if (sheet.state === 'dead')
    return (
      <>
        <Record />
        {sheet.mission && <LastMission mission={sheet.mission} />}
        <Handouts />
      </>
    );
  return (
    <>
      <Handouts stamp="Eyes only" />
      {sheet.mission ? (
        <CurrentMission mission={sheet.mission} />
      ) : (
        <Section title="Between missions">
          <Hint>Everything on the sheet works meanwhile.</Hint>
          <Button look="primary" onClick={() => open(<StartMissionTray />)}>
            Start a mission
          </Button>
        </Section>
      )}
      <Deprivation />
      <Clocks clocks={sheet.clocks} />
      <TableTools />
      <Record />
    </>
  );
}
