import { useMemo, useState, type ReactNode } from 'react';
import { BookList } from '../../panels/common/book/BookList';
import { changeBook } from '../../panels/common/book/change-book';
import { useBook } from '../../panels/common/book/use-book';
import { useCharacters } from '../../panels/common/characters';
import { Unread } from '../../panels/common/Unread';
import { BOOK_LIMIT } from '../../rules/core/book/entries';
import { listed, plural } from '../../rules/core/sheet/numbers';
import { changed, type BookChange, type Changed } from '../../store/books/books';
import type { GameWithImporter } from '../../transfer/foundry/read-foundry';
import { Button } from '../../ui/controls/Button';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Banner, Section } from '../../ui/layout/Layout';
import { Tray } from '../../ui/layout/Tray';
import { listingOf } from '../games';
import { showMessage, usePageMessage } from '../page-message';

export const closePreview = (): void => usePageMessage.setState({ preview: null });

function tally({ added, updated }: Changed, all: number): string {
  const same = all - added - updated;
  return listed(
    [added && `${added} new`, updated && `${updated} updated`, same && `${same} as before`].flatMap(
      (part) => part || [],
    ),
  );
}

interface AddToBookProps extends GameWithImporter {
  change: BookChange;
  /** How many rows could not be read. */
  leftOut?: number;
  children: ReactNode;
}

export function AddToBook({ game, importer, change, leftOut = 0, children }: AddToBookProps): ReactNode {
  const characters = useCharacters();
  const book = useBook(game.id);
  const [failure, setFailure] = useState<Message | null>(null);
  const entries = change.merge ?? change.put ?? [];
  const outlook = useMemo(() => changed(book ?? [], change, 0), [book, change]);
  const title = listingOf(game.id)?.title;
  const excess = outlook.entries.length - BOOK_LIMIT;

  async function add(): Promise<void> {
    const report = (message: Message): void => (message.tone === 'good' ? showMessage : setFailure)(message);
    const account = (done: Changed): string =>
      `Imported to your ${title} book: ${tally(done, entries.length)}.${leftOut > 0 ? ` Left out ${plural(leftOut, 'row')}.` : ''}`;
    if (await changeBook(characters, game, change, report, account)) closePreview();
  }
  const objection =
    (entries.length === 0 && 'No row can be read, so there is nothing to add.') ||
    (excess > 0 &&
      `A book holds ${BOOK_LIMIT.toLocaleString('en')} entries, and this would be ${excess} too many.`);
  const footer = (
    <>
      <MessageBanner message={failure} onDismiss={() => setFailure(null)} />
      {objection && <Banner role="alert">{objection}</Banner>}
      <Button look="primary" disabled={Boolean(objection)} onClick={add}>
        Add
      </Button>
    </>
  );
  return (
    <Tray title="Add to your book" subtitle={title} size="full" footer={footer} onClose={closePreview}>
      {children}
      {!book && <Unread what="your book" />}
      <Section
        title={plural(entries.length, 'entry', 'entries')}
        aside={book && tally(outlook, entries.length)}
      >
        <BookList importer={importer} entries={entries} />
      </Section>
    </Tray>
  );
}
