import type { Game } from '../../../rules/core/engine/game';
import { BookFull, type BookChange, type Changed } from '../../../store/books/books';
import type { Characters } from '../../../store/characters';
import { problemOf } from '../../../store/types';
import type { Message } from '../../../ui/display/Message';

function causeOf(error: unknown): string {
  if (error instanceof BookFull) return error.message;
  return problemOf(error) === 'full' ? 'This device is out of space.' : 'Your book could not be stored.';
}

/** Changes a book and reports how that went, with a way to undo it. It gives whether it did, and never rejects. */
export async function changeBook(
  characters: Characters,
  game: Game,
  change: BookChange,
  report: (message: Message) => void,
  account: (changed: Changed) => string,
): Promise<boolean> {
  try {
    const changed = await (await characters.bookKeeper()).change(game, change);
    const { undo } = changed;
    const run = (): unknown =>
      changeBook(
        characters,
        game,
        undo,
        (message) => report({ ...message, action: undefined }),
        () => 'Your book is as it was.',
      );
    const didSomething = Boolean(undo.put?.length) || Boolean(undo.remove?.length);
    report({
      text: account(changed),
      tone: 'good',
      action: didSomething ? { label: 'Take back', run } : undefined,
    });
    return true;
  } catch (error) {
    report({ text: `${causeOf(error)} Nothing was changed.`, tone: 'warn' });
    return false;
  }
}
