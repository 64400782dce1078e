import { withStarters } from '../../rules/core/book/starters';
import type { Game } from '../../rules/core/engine/game';
import { changeBook, type BookChange, type Changed } from '../../storage/books';
import { versionOf } from '../../storage/migrate';
import type { Book } from '../../storage/records';
import { backupOf } from '../../transfer/to-backup';
import { writeBackup } from '../../transfer/write';
import type { Core } from '../core';

export interface BookKeeper {
  /** All of it or none. It rejects with a `BookFull`, or with what storage threw. */
  change(game: Game, change: BookChange): Promise<Changed>;
  /** A backup that holds nothing else, for a friend. */
  file(books: Book[]): Promise<Blob>;
  /** A blank sheet with what Quick start takes from the book. */
  startingSheet(game: Game, book: Book): Promise<unknown>;
}

export function createBookKeeper({ storage, now, announce, dice }: Core): BookKeeper {
  return {
    async change(game, change) {
      const result = await storage.write((db) =>
        changeBook(db, { game: game.id, version: versionOf(game) }, change, now()),
      );
      announce(game.id);
      return result;
    },
    file: async (books) => (await writeBackup({ ...backupOf([]), sharedAt: now(), books })).file,
    startingSheet: async (game, { entries }) =>
      withStarters(game, (await game.importer()).starters, entries, dice),
  };
}

export { BookFull, type BookChange, type Changed } from '../../storage/books';
