import { sum } from '../rules/core/numbers';
import type { Backup } from '../transfer/format';
import { backupPieces } from '../transfer/write';
import { withProgress } from './progress';
import { breathe } from './slices';

const PART_LENGTH = 200_000;

export function entriesIn(characters: readonly { log: readonly unknown[] }[]): number {
  return sum(characters.map(({ log }) => log.length));
}

/** A backup as the parts of a file, written without holding up the page. */
export function backupParts(backup: Backup): Promise<Blob[]> {
  return withProgress('Writing the backup', entriesIn(backup.characters), async (advance) => {
    const parts: Blob[] = [];
    let text = '';
    for (const piece of backupPieces(backup, () => advance(1))) {
      text += piece;
      if (text.length < PART_LENGTH) continue;
      parts.push(new Blob([text]));
      text = '';
      await breathe();
    }
    return [...parts, new Blob([text])];
  });
}
