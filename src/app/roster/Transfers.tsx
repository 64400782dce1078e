import { useEffect, useState, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { bookPath, copyPath } from '../../panels/common/routes';
import type { Characters } from '../../store/characters';
import { goTo } from '../../ui/browser/history';
import { isInstalled } from '../../ui/browser/platform';
import { Button } from '../../ui/controls/Button';
import { FileButton } from '../../ui/controls/FileButton';
import { Hint, Pairs, Section } from '../../ui/layout/Layout';
import { attempt, usePageMessage } from '../page-message';
import { later, Later } from '../startup/later';

function importFile(characters: Characters, file: Blob): Promise<void> {
  return attempt('import it', async () => (await later.load()).importFile(characters, file));
}

/** A file or some text dropped anywhere on the roster is imported. */
function useDrops(characters: Characters): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    function onDrop(event: DragEvent): void {
      const dropped = event.dataTransfer;
      if (!dropped || (dropped.files.length === 0 && event.target instanceof HTMLTextAreaElement)) return;
      event.preventDefault();
      void importFile(characters, dropped.files[0] ?? new Blob([dropped.getData('text')]));
    }
    addEventListener('dragover', allow);
    addEventListener('drop', onDrop);
    return () => {
      removeEventListener('dragover', allow);
      removeEventListener('drop', onDrop);
    };
  }, [characters]);
}

/** The roster's ways in. */
export function Transfers({ empty }: { empty?: boolean }): ReactNode {
  const characters = useCharacters();
  const { conflict, preview } = usePageMessage();
  const [pasting, setPasting] = useState(false);
  const newlyInstalled = empty && isInstalled();
  useDrops(characters);
  return (
    <Section title={empty ? 'Bring a character over' : 'Bring things in'}>
      {newlyInstalled && (
        <Hint>
          A character made in the browser may not be in this app. Back it up or share it there, and bring it
          in here.
        </Hint>
      )}
      <Pairs>
        <Button onClick={() => goTo(copyPath())}>I have a character</Button>
        <Button onClick={() => goTo(bookPath())}>My book</Button>
        {/* No `accept`: iOS would grey out a backup whose name a chat app has changed. */}
        <FileButton label="Import" onFile={(file) => importFile(characters, file)} />
        <Button onClick={() => setPasting(true)}>Scan or paste</Button>
      </Pairs>
      {pasting && <Later.BringOverTray onClose={() => setPasting(false)} />}
      {preview && <Later.PreviewTray preview={preview} />}
      {conflict && <Later.ConflictTray plan={conflict} />}
    </Section>
  );
}
