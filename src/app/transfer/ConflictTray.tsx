import { useState, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { formatTime } from '../../panels/common/journal/format-time';
import { listed } from '../../rules/core/sheet/numbers';
import type { Resolution } from '../../store/backups/apply-import';
import type { ImportPlan } from '../../store/backups/plan-import';
import { playedAt, type CharacterRecord } from '../../store/types';
import { Button } from '../../ui/controls/Button';
import { Hint, Pairs, Stack } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { Tray } from '../../ui/layout/Tray';
import { showMessage, usePageMessage } from '../page-message';
import { finishImport, importFailure } from './imports';

interface CopyProps {
  where: string;
  record: CharacterRecord | 'damaged';
  other: CharacterRecord | 'damaged';
}

function Copy({ where, record, other }: CopyProps): ReactNode {
  if (record === 'damaged') return <Row title={where} detail="Damaged" />;
  const { summary } = record;
  // Nothing says when a damaged copy was played, so the other is not called newer.
  const lead = other === 'damaged' ? null : Math.sign(playedAt(record) - playedAt(other));
  const vitals = summary.vitals.map(({ label, value }) => `${label}\u00A0${value}`);
  return (
    <Row
      title={where}
      detail={[summary.name, `played ${formatTime(playedAt(record))}`, summary.status, ...vitals].join(' · ')}
      badge={lead === null ? undefined : ['Older', 'Same age', 'Newer'][lead + 1]}
      tone={lead === 1 ? 'good' : undefined}
    />
  );
}

/** Asks about each character that differs from its copy on the roster, and imports once all are answered. */
export function ConflictTray({ plan }: { plan: ImportPlan }): ReactNode {
  const characters = useCharacters();
  const [resolutions, setResolutions] = useState(new Map<string, Resolution>());
  const open = plan.arrivals.filter(({ rival, incoming }) => rival && !resolutions.has(incoming.record.id));
  const [arrival] = open;
  if (!arrival?.rival) return null;
  const { rival, lacks, differences, incoming } = arrival;
  const total = open.length + resolutions.size;
  const { record } = incoming;
  const kept = [...lacks, ...(plan.withoutPrivate ? ['private things'] : [])];

  function cancel(): void {
    usePageMessage.setState({ conflict: null, message: { text: 'Nothing was imported.', tone: 'good' } });
  }

  function resolve(resolution: Resolution): void {
    const answers = new Map(resolutions).set(record.id, resolution);
    if (open.length > 1) return setResolutions(answers);
    usePageMessage.setState({ conflict: null, message: null });
    finishImport(characters, plan, answers).catch((error: unknown) => showMessage(importFailure(error)));
  }

  const footer = (
    <Stack key={record.id}>
      <Pairs>
        <Button onClick={() => resolve('keep mine')}>Keep mine</Button>
        <Button onClick={() => resolve('replace')}>Replace</Button>
      </Pairs>
      <Button look="solid" onClick={() => resolve('keep both')}>
        Keep both
      </Button>
    </Stack>
  );
  return (
    <Tray
      title="Already here"
      subtitle={total > 1 ? `${resolutions.size + 1} of ${total}` : undefined}
      footer={footer}
      onClose={cancel}
    >
      <p>
        The two copies of{' '}
        <b>
          <bdi>{record.summary.name}</bdi>
        </b>{' '}
        differ in their {listed(differences)}.
      </p>
      <Copy where="On this device" record={rival} other={record} />
      <Copy where="Being imported" record={record} other={rival} />
      <Hint>
        Keep mine leaves the one on this device as it is. Replace moves it to the bin
        {kept.length > 0 && `, and gives the imported one its ${listed(kept)}`}.
      </Hint>
    </Tray>
  );
}
