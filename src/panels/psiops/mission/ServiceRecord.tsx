import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import type { OperativeLink } from '../../../rules/psiops/sheet';
import {
  combinedTally,
  missionDates,
  missionOutcome,
  missionSummary,
  serviceRecord,
} from '../../../rules/psiops/text/record';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { CopyButton } from '../../common/journal/CopyButton';
import { goToSheet } from '../../common/routes';
import { useSheet } from '../bound';
import { MissionFields } from './MissionFields';
import { RollChart } from './RollChart';
import { useOperative } from './use-operative';

function PastMissionTray({ number }: { number: number }): ReactNode {
  const { sheet } = useSheet();
  const mission = serviceRecord(sheet).find((each) => each.number === number);
  if (!mission) return <SheetTray title="Mission">It is no longer on the record.</SheetTray>;
  return (
    <SheetTray
      title={mission.name}
      footer={<CopyButton label="Copy the summary" text={() => missionSummary(sheet.name, mission)} />}
    >
      <Row title={missionDates(mission)} detail={`${mission.drive} · ${missionOutcome(mission)}`} />
      <MissionFields mission={mission} />
      <RollChart tally={mission} />
    </SheetTray>
  );
}

function OperativeRow({ verb, link }: { verb: string; link: OperativeLink }): ReactNode {
  const { name, isHere } = useOperative(link);
  return <Row title={`${verb} ${name}`} onClick={isHere ? () => goToSheet(link.id) : undefined} />;
}

export function ServiceRecord(): ReactNode {
  const { sheet } = useSheet();
  const { mission, replaces, replacedBy } = sheet;
  const record = serviceRecord(sheet);
  const { open } = useTrays();
  return (
    <Section title="Service record" aside={plural(record.length, 'mission')}>
      <RollChart tally={combinedTally(mission ? [...sheet.record, mission] : record)} />
      {replacedBy && <OperativeRow verb="Replaced by" link={replacedBy} />}
      {sheet.state === 'dead' && !record.at(-1)?.died && (
        <Row title="Killed between missions" detail={sheet.diedOn} tone="bad" />
      )}
      {record.toReversed().map((past) => (
        <Row
          key={past.number}
          title={past.name}
          tone={past.died ? 'bad' : undefined}
          detail={`${missionDates(past)} · ${missionOutcome(past)}`}
          onClick={() => open(<PastMissionTray number={past.number} />)}
        />
      ))}
      {replaces && <OperativeRow verb="Took the place of" link={replaces} />}
      {record.length === 0 && <Hint>Finished missions are listed here.</Hint>}
    </Section>
  );
}
