import { dequal } from 'dequal/lite';
import { useMemo, useState, type ReactNode } from 'react';
import { changeBook } from '../../panels/common/book/change-book';
import { useCharacters } from '../../panels/common/characters';
import { Unread } from '../../panels/common/Unread';
import { BOOK_LIMIT, type BookEntry } from '../../rules/core/book/entries';
import type { Game } from '../../rules/core/engine/game';
import { overBook, planBook, type PlannedEntry } from '../../rules/core/importer/book-plan';
import type { DraftEntry } from '../../rules/core/importer/character';
import { listed, plural } from '../../rules/core/sheet/numbers';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Tray } from '../../ui/layout/Tray';
import { listingOf } from '../games';
import { showMessage } from '../page-message';
import { closePreview } from './preview';
import type { EntriesProps } from './PreviewEntries';
import { PreviewFrame } from './PreviewFrame';
import { reviewAll, useCorrectionsByKind } from './use-corrections';

interface BookPreviewProps extends Pick<EntriesProps, 'originOf' | 'controlsFor'> {
  game: Game;
  /** Null until it has been read. */
  book: readonly BookEntry[] | null;
  entries: readonly DraftEntry[];
  /** Each takes the place of the book's entry of its name, and keeps nothing of that. */
  replaces?: boolean;
  /** How many rows made no entry. */
  leftOut?: number;
  children?: ReactNode;
  below?: ReactNode;
}

const TITLE = 'Add to your book';

function tally(stored: readonly PlannedEntry[]): { added: number; text: string } {
  const added = stored.filter(({ base }) => !base).length;
  const same = stored.filter(({ base, reviewed }) => dequal(base, reviewed.fields)).length;
  const updated = stored.length - added - same;
  const parts = [added && `${added} new`, updated && `${updated} updated`, same && `${same} as before`];
  return { added, text: listed(parts.flatMap((part) => part || [])) };
}

/** The preview of entries that go in a game's book. */
export function BookPreview({
  game,
  book,
  entries,
  replaces,
  leftOut = 0,
  ...rest
}: BookPreviewProps): ReactNode {
  const characters = useCharacters();
  const { corrections, correct } = useCorrectionsByKind(entries);
  const [failure, setFailure] = useState<Message | null>(null);
  const plan = useMemo(() => {
    const matched = overBook(entries, book ?? [], corrections);
    const reviewed = reviewAll(replaces ? entries : matched, corrections, false);
    return planBook(reviewed.map((entry, index) => ({ ...entry, base: matched[index]?.base })));
  }, [entries, book, corrections, replaces]);
  const stored = plan.entries.filter(({ reviewed }) => !reviewed.problem);
  const { added, text } = tally(stored);
  const missing = leftOut + plan.entries.length - stored.length;
  const outlook = `${text}.${missing > 0 ? ` Left out ${plural(missing, 'row')}.` : ''}`;
  const excess = (book?.length ?? 0) + added - BOOK_LIMIT;

  async function add(): Promise<void> {
    const report = (message: Message): void => (message.tone === 'good' ? showMessage : setFailure)(message);
    const account = (): string => `Imported to your ${listingOf(game.id)?.title} book: ${outlook}`;
    if (await changeBook(characters, game, plan, report, account)) closePreview();
  }
  const objection =
    (stored.length === 0 && 'No row can be read, so there is nothing to add.') ||
    (excess > 0 &&
      `A book holds ${BOOK_LIMIT.toLocaleString('en')} entries, and this would be ${excess} too many.`);
  // What an entry will become depends on the one that is stored, so nothing is shown before the book is read.
  if (!book)
    return (
      <Tray title={TITLE} onClose={closePreview}>
        <Unread what="your book" />
      </Tray>
    );
  return (
    <PreviewFrame
      {...rest}
      title={TITLE}
      game={game.id}
      entries={plan.entries}
      corrections={corrections}
      correct={correct}
      storedOf={({ base }) => base}
      notices={<MessageBanner message={failure} onDismiss={() => setFailure(null)} />}
      outlook={outlook}
      objection={objection}
      onAccept={add}
      onClose={closePreview}
    />
  );
}
