import { BookPlus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { kindOf, withoutWear } from '../../../rules/core/book/kind';
import { Button } from '../../../ui/controls/Button';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { useCharacters } from '../characters';
import { useOpenCharacter } from '../open-character';
import { changeBook } from './change-book';
import { useImporter } from './use-importer';

/** Shows nothing for a list that the book has no kind of entry for. */
export function SaveToBook({ kind: id, entry }: { kind: string; entry: { name: string } }): ReactNode {
  const characters = useCharacters();
  const { game } = useOpenCharacter();
  const importer = useImporter(game);
  const [message, setMessage] = useState<Message | null>(null);
  const kind = importer && kindOf(importer, id);
  if (!kind) return null;

  const put = [{ shelf: id, fields: withoutWear(kind, entry) }];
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
