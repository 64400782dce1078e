import { useMemo, type ReactNode } from 'react';
import { useBook } from '../../panels/common/book/use-book';
import { ActorPreview } from './ActorPreview';
import { BookPreview } from './BookPreview';
import type { Preview } from './preview';
import { RowsPreview } from './RowsPreview';

function EntriesPreview({ game, entries, replaces }: Extract<Preview, { type: 'entries' }>): ReactNode {
  const drafts = useMemo(
    () => entries.map((imported, index) => ({ key: String(index), imported })),
    [entries],
  );
  return <BookPreview game={game} book={useBook(game.id)} entries={drafts} replaces={replaces} />;
}

/** Shows what importing a file, or pasted rows, would do. */
export function PreviewTray({ preview }: { preview: Preview }): ReactNode {
  switch (preview.type) {
    case 'rows':
      return <RowsPreview {...preview} />;
    case 'entries':
      return <EntriesPreview {...preview} />;
    case 'actor':
      return <ActorPreview {...preview} />;
  }
}
