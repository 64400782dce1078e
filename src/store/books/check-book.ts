import { quoted } from '../../rules/core/importer/cells';
import { kindOf } from '../../rules/core/book/kind';
import { versionOf } from '../../storage/migrate';
import type { Book } from '../../storage/records';
import { ImportRefusal } from '../../transfer/refusal';
import type { GameLoader } from '../device';

/** Checks a file's book with its game. Throws an `ImportRefusal` that names the cause. */
export async function checkBook(book: Book, loadGame: GameLoader): Promise<Book> {
  const game = await loadGame(book.game);
  if (!game || book.version > versionOf(game))
    throw new ImportRefusal(
      'This has a book from a newer version of Dogtag. Update the app, then import it.',
    );
  const importer = await game.importer();
  const damaged = book.entries.find(({ shelf, fields }) => !kindOf(importer, shelf)?.copyOf(fields));
  if (damaged)
    throw new ImportRefusal(
      `The book’s entry ${quoted(damaged.fields.name)} is damaged, and cannot be read.`,
    );
  return { ...book, version: versionOf(game) };
}
