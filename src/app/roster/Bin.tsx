import { useState, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { formatTime } from '../../panels/common/journal/format-time';
import { plural } from '../../rules/core/sheet/numbers';
import type { Roster, RosterRow } from '../../store/roster/roster';
import { playedAt } from '../../store/types';
import { Button } from '../../ui/controls/Button';
import { Hint, Section } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { Tray } from '../../ui/layout/Tray';
import { listingOf } from '../games';
import { attempt, showMessage } from '../page-message';
import { nameOf } from './CharacterCard';

export function restore(roster: Roster, id: string): Promise<void> {
  showMessage(null);
  return attempt('restore it', () => roster.setBinned(id, false));
}

export function Bin({ entries }: { entries: readonly RosterRow[] }): ReactNode {
  const { roster } = useCharacters();
  const [confirming, setConfirming] = useState(false);

  function empty(): void {
    setConfirming(false);
    showMessage(null);
    void attempt('empty the bin', roster.emptyBin);
  }

  return (
    <Section title="Bin">
      {entries.map((entry) => (
        <Row
          key={entry.id}
          title={nameOf(entry)}
          detail={
            entry.record &&
            `${listingOf(entry.record.game)?.title ?? entry.record.game} · last played ${formatTime(playedAt(entry.record))}`
          }
          actions={
            <Button
              look="chip"
              aria-label={`Restore ${nameOf(entry)}`}
              onClick={() => restore(roster, entry.id)}
            >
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
