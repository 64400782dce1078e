import { useEffect, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import type { Characters } from '../../store/characters';
import { attempt, usePageMessage } from '../page-message';
import { later, Later } from '../startup/later';

export function importFile(characters: Characters, file: Blob): Promise<void> {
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

/** Takes what is dropped, and asks what an import has to ask. */
export function Imports(): ReactNode {
  const { conflict, preview } = usePageMessage();
  useDrops(useCharacters());
  return (
    <>
      {preview && <Later.PreviewTray preview={preview} />}
      {conflict && <Later.ConflictTray plan={conflict} />}
    </>
  );
}
