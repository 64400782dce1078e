import { useState, type ReactNode } from 'react';
import { formatTime } from '../../panels/common/format-time';
import { plural } from '../../rules/core/numbers';
import { binCharacter, emptyBin } from '../../store/roster-actions';
import type { RosterEntry } from '../../store/roster-store';
import { Button } from '../../ui/Button';
import { Hint, Section } from '../../ui/Layout';
import { Row } from '../../ui/Row';
import { Tray } from '../../ui/Tray';
import { listingOf } from '../games';
import { nameOf } from './CharacterCard';
import { attempt, tell } from './roster-message';

export function restore(id: string): Promise<void> {
  tell(null);
  return attempt('restore it', () => binCharacter(id, false));
}

export function Bin({ entries }: { entries: readonly RosterEntry[] }): ReactNode {
  const [confirming, setConfirming] = useState(false);

  function empty(): void {
    setConfirming(false);
    tell(null);
    void attempt('empty the bin', emptyBin);
  }

  return (
    <Section title="Bin">
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={nameOf(entry)}
          detail={
            entry.record &&
            `${listingOf(entry.record.game)?.title ?? entry.record.game} · last played ${formatTime(entry.record.updatedAt)}`
          }
          actions={
            <Button look="chip" aria-label={`Restore ${nameOf(entry)}`} onClick={() => restore(entry.id)}>
              Restore
            </Button>
          }
        />
      ))}
      <Button onClick={() => setConfirming(true)}>Empty the bin</Button>
      {confirming && (
        <Tray title="Empty the bin?" onClose={() => setConfirming(false)}>
          <Hint>
            This erases {plural(entries.length, 'character')} from this device, and cannot be undone.
          </Hint>
          <Button look="solid" tone="bad" onClick={empty}>
            Erase for good
          </Button>
          <Button onClick={() => setConfirming(false)}>Keep them</Button>
        </Tray>
      )}
    </Section>
  );
}
