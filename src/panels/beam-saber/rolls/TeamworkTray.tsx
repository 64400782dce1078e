import { Users } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { plural } from '../../../rules/core/sheet/numbers';
import { Check } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useTrays } from '../../common/frame/use-trays';
import { ChoiceTray } from '../../common/rolling/ChoiceTray';
import { useAtTable } from '../../common/table/later';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { SIDE_OPTIONS } from '../options';

function LeadTray(): ReactNode {
  const [command, , bind] = useForm<Command<'lead'>>({
    type: 'lead',
    side: 'pilot',
  });
  return (
    <RollTray title="Group action" command={command} action="Pay" size="medium" preview>
      <Segmented label="Kind of action" options={SIDE_OPTIONS} {...bind('side')} />
      <Wrap>
        <Check {...bind('ownFailure')}>I rolled 1–3</Check>
      </Wrap>
      <Stepper label="Others who rolled 1–3" min={0} max={9} {...bind('otherFailures')} />
    </RollTray>
  );
}

export function TeamworkTray(): ReactNode {
  const { connections } = useSheet().sheet;
  const { replace } = useTrays();
  const atTable = useAtTable();
  const assists = connections
    .filter(({ rival }) => !rival)
    .map(({ id, name, ticks }) => ({
      label: `Assist ${name}`,
      detail: `Take ${ticks} stress now, and they pick ${plural(ticks, 'benefit')}.`,
      command: { type: 'assist' as const, connection: id },
    }));
  return (
    <ChoiceTray<Command> title="Teamwork" choices={assists}>
      <Row
        icon={Users}
        title="Lead a group action"
        detail={`Once everyone has rolled, pay for the failures.${atTable ? ' To have their phones send you the rolls, lead it from a squadmate’s card instead.' : ''}`}
        onClick={() => replace(<LeadTray />)}
      />
    </ChoiceTray>
  );
}
