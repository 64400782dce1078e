import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import {
  combinedTally,
  missionDates,
  missionOutcome,
  missionSummary,
} from '../../../rules/psiops/text/record';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { CopyButton } from '../../common/journal/CopyButton';
import { useSheet } from '../bound';
import { MissionFields } from './MissionFields';
import { RollChart } from './RollChart';

function PastMissionTray({ number }: { number: number }): ReactNode {
  const { name, record } = useSheet().sheet;
  const mission = record.find((each) => each.number === number);
  if (!mission) return <SheetTray title="Mission">It is no longer on the record.</SheetTray>;
  return (
    <SheetTray
      title={mission.name}
      footer={<CopyButton label="Copy the summary" text={() => missionSummary(name, mission)} />}
    >
      <Row title={missionDates(mission)} detail={`${mission.drive} · ${missionOutcome(mission)}`} />
      <MissionFields mission={mission} />
      <RollChart tally={mission} />
    </SheetTray>
  );
}

export function ServiceRecord(): ReactNode {
  const { record, mission } = useSheet().sheet;
  const { open } = useTrays();
  return (
    <Section title="Service record" aside={plural(record.length, 'mission')}>
      <RollChart tally={combinedTally(mission ? [...record, mission] : record)} />
      {record.toReversed().map((past) => (
        <Row
          key={past.number}
          title={past.name}
          detail={`${missionDates(past)} · ${missionOutcome(past)}`}
          onClick={() => open(<PastMissionTray number={past.number} />)}
        />
      ))}
      {record.length === 0 && <Hint>Finished missions are listed here.</Hint>}
    </Section>
  );
}
