import { Copy, Download, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { BackupRows } from '../../panels/common/transfer/BackupRows';
import { NAME_LENGTH } from '../../rules/core/fields';
import { preferences } from '../../storage/local';
import { binCharacter, duplicateCharacter, renameCharacter } from '../../store/roster-actions';
import type { RosterEntry } from '../../store/roster-store';
import { openCharacter, type Session, type Unopenable } from '../../store/sessions';
import { NameForm } from '../../ui/Field';
import { Banner } from '../../ui/Layout';
import { Row } from '../../ui/Row';
import { Tray } from '../../ui/Tray';
import { loadGame } from '../games';
import { exportRaw } from '../transfer/backups';
import { restore } from './Bin';
import { nameOf } from './CharacterCard';
import { attempt, tell } from './roster-message';

export function CharacterTray({ entry, onClose }: { entry: RosterEntry; onClose: () => void }): ReactNode {
  const { id } = entry;
  const name = nameOf(entry);
  const [refusal, setRefusal] = useState<string | null>(null);

  const [session, setSession] = useState<Session | Unopenable | null>(null);
  useEffect(
    () => void openCharacter(id, loadGame).then(setSession, () => setSession({ problem: 'unreachable' })),
    [id],
  );
  if (!session) return null;

  async function rename(to: string): Promise<void> {
    const reason = await renameCharacter(id, to, loadGame);
    if (reason) setRefusal(reason);
    else onClose();
  }

  async function bin(): Promise<void> {
    await binCharacter(id, true);
    if (preferences.get('last sheet') === id) preferences.remove('last sheet');
    tell({ text: `${name} is in the bin.`, tone: 'good', action: { label: 'Undo', run: () => restore(id) } });
  }

  function closeAnd(what: string, work: () => Promise<unknown>): void {
    onClose();
    void attempt(what, work);
  }

  function onRename(to: string): boolean {
    void attempt('rename it', () => rename(to));
    return false;
  }

  return (
    <Tray title={name} onClose={onClose}>
      {!('problem' in session) && (
        <>
          {' '}
          <NameForm label="Name" action="Rename" initial={name} maxLength={NAME_LENGTH} onSubmit={onRename} />
          {refusal && <Banner role="alert">{refusal}</Banner>}
          <Row
            icon={Copy}
            title="Duplicate"
            onClick={() => closeAnd('duplicate it', () => duplicateCharacter(id, loadGame))}
          />
          <BackupRows session={session} />
        </>
      )}
      {'problem' in session && (
        <Row
          icon={Download}
          title="Export raw"
          detail="This version cannot open it. The file holds exactly what is stored."
          onClick={() => exportRaw(id)}
        />
      )}
      <Row
        icon={Trash2}
        tone="bad"
        title="Delete"
        detail="It waits in the bin until you empty that."
        onClick={() => closeAnd('delete it', bin)}
      />
    </Tray>
  );
}
