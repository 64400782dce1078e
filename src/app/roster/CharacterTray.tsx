import { Copy, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NAME_LENGTH } from '../../rules/core/fields';
import { preferences } from '../../storage/local';
import {
  binCharacter,
  duplicateCharacter,
  renameCharacter,
  type RosterEntry,
} from '../../store/roster-store';
import { NameForm } from '../../ui/Field';
import { Banner } from '../../ui/Layout';
import { Row } from '../../ui/Row';
import { Tray } from '../../ui/Tray';
import { loadGame } from '../games';
import { restore } from './Bin';
import { nameOf } from './CharacterCard';
import { attempt, tell } from './roster-message';

export function CharacterTray({ entry, onClose }: { entry: RosterEntry; onClose: () => void }): ReactNode {
  const { id } = entry;
  const name = nameOf(entry);
  const [refusal, setRefusal] = useState<string | null>(null);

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
      <NameForm label="Name" action="Rename" initial={name} maxLength={NAME_LENGTH} onSubmit={onRename} />
      {refusal && <Banner role="alert">{refusal}</Banner>}
      <Row
        icon={Copy}
        title="Duplicate"
        onClick={() => closeAnd('duplicate it', () => duplicateCharacter(id, loadGame))}
      />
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
