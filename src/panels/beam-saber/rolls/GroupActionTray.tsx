import type { ReactNode } from 'react';
import { isLeading, RESULTS } from '../../../rules/beam-saber/moves/rolls/group-action';
import { Button } from '../../../ui/controls/Button';
import { Hint, Pairs } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { DoneTray, SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { Table, useAtTable } from '../../common/table/later';
import { useFinish, useSheet } from '../bound';
import { ActionTray } from './ActionTray';

/** The group action that the pilot is in. Its leader sees every result, and the others see the best. */
export function GroupActionTray(): ReactNode {
  const [{ sheet }, finish, { replace }] = [useSheet(), useFinish(), useTrays()];
  const isAtTable = useAtTable();
  if (!sheet.groupAction) return <DoneTray title="Group action">It is over.</DoneTray>;
  const { action, results } = sheet.groupAction;
  const footer = (
    <Pairs>
      <Button onClick={() => finish({ type: 'endGroup' })}>
        {isLeading(sheet) ? 'End it' : 'Stay out of it'}
      </Button>
      {results.every(({ by }) => by) && (
        <Button tone="accent" onClick={() => replace(<ActionTray action={action} />)}>
          Roll {action}
        </Button>
      )}
    </Pairs>
  );
  return (
    <SheetTray title={`Group action: ${action}`} footer={footer}>
      <Hint>
        The best result counts for all who rolled. The leader pays for the failures as they come in.
      </Hint>
      {isAtTable && !isLeading(sheet) && <Table.GroupActionRows />}
      {results
        .toSorted((a, b) => b.band - a.band)
        .map(({ by, seat, band }) => (
          <Row key={seat ?? by} title={by || sheet.name} badge={RESULTS[band]} />
        ))}
    </SheetTray>
  );
}
