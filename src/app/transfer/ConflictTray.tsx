import type { ReactNode } from 'react';
import * as v from 'valibot';
import { formatTime } from '../../panels/common/format-time';
import { recordSchema, type CharacterRecord } from '../../storage/records';
import type { Resolution } from '../../store/import';
import { Button } from '../../ui/Button';
import { Hint, Pairs } from '../../ui/Layout';
import { Row } from '../../ui/Row';
import { Tray } from '../../ui/Tray';
import { useOptions } from '../../ui/use-options';
import { tell, useRosterMessage, type Conflict } from '../roster/roster-message';
import { finishImport, reporting } from './imports';

function Copy({
  where,
  record,
  other,
}: {
  where: string;
  record?: CharacterRecord;
  other?: CharacterRecord;
}): ReactNode {
  if (!v.is(recordSchema, record)) return <Row title={where} detail="Damaged" />;
  const { summary, updatedAt } = record;
  const lead = updatedAt - (other?.updatedAt ?? 0);
  const vitals = summary.vitals.map(({ label, value }) => `${label} ${value}`);
  return (
    <Row
      title={where}
      detail={[summary.name, formatTime(updatedAt), summary.status, ...vitals].join(' · ')}
      badge={['Older', 'Same age', 'Newer'][Math.sign(lead) + 1]}
      tone={lead > 0 ? 'good' : undefined}
    />
  );
}

/** Asks about each character that differs from its stored copy, and imports once all are answered. */
export function ConflictTray({ plan, caveat }: Conflict): ReactNode {
  const [resolutions, set] = useOptions<Record<string, Resolution>>({});
  const open = plan.arrivals.filter(
    ({ standing, incoming }) => standing === 'differs' && !Object.hasOwn(resolutions, incoming.record.id),
  );
  const [arrival] = open;
  if (!arrival) return null;
  const { record } = arrival.incoming;

  function cancel(): void {
    useRosterMessage.setState({ conflict: null });
    tell({ text: 'Nothing was imported.', tone: 'good' });
  }

  function resolve(resolution: Resolution): void {
    const answer = { [record.id]: resolution };
    if (open.length > 1) return set(answer);
    useRosterMessage.setState({ conflict: null });
    void reporting(() => finishImport(plan, { ...resolutions, ...answer }, caveat));
  }

  const footer = (
    <Pairs key={record.id}>
      <Button onClick={() => resolve('replace')}>Replace</Button>
      <Button look="solid" onClick={() => resolve('keep both')}>
        Keep both
      </Button>
    </Pairs>
  );
  return (
    <Tray
      title="Already here"
      subtitle={open.length > 1 ? `${open.length} to settle` : undefined}
      footer={footer}
      onClose={cancel}
    >
      <Copy where="On this device" record={arrival.stored} other={record} />
      <Copy where="Being imported" record={record} other={arrival.stored} />
      <Hint>The two differ. Replacing moves the one on this device to the bin.</Hint>
    </Tray>
  );
}
