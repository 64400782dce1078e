import { BookPlus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { kindOf, withoutWear } from '../../../rules/core/book/kind';
import { Button } from '../../../ui/controls/Button';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { useCharacters } from '../characters';
import { useOpenCharacter } from '../open-character';
import { changeBook } from './change-book';
import { useImporter } from './use-importer';

/** Shows nothing for a list that the book has no shelf for. */
export function SaveToBook({ shelf: id, entry }: { shelf: string; entry: { name: string } }): ReactNode {
  const characters = useCharacters();
  const { game } = useOpenCharacter();
  const importer = useImporter(game);
  const [message, setMessage] = useState<Message | null>(null);
  const shelf = importer && kindOf(importer, id);
  if (!shelf) return null;

  const put = [{ shelf: id, fields: withoutWear(shelf, entry) }];
  const save = (): Promise<boolean> =>
    changeBook(characters, game, { put }, setMessage, ({ updated }) =>
      updated > 0 ? `${entry.name} has replaced the one in your book.` : `${entry.name} is in your book.`,
    );
  return (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      <Button icon={BookPlus} onClick={save}>
        Save to my book
      </Button>
    </>
  );
}
