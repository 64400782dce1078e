import type { ReactNode } from 'react';
import type { Shelved } from '../../../rules/core/book/entries';
import { shelfOf } from '../../../rules/core/book/shelf';
import type { Command } from '../../../rules/core/engine/game';
import { Hint, Section } from '../../../ui/layout/Layout';
import { useFinish } from '../frame/use-trays';
import { useOpenCharacter } from '../open-character';
import { BookList, useFound } from './BookList';
import { useBringing } from './use-bringing';

interface FromBookProps {
  entries: readonly Shelved[];
  query: string;
  /** Those of the command that adds the entry. */
  options?: object;
}

/** The book's entries that answer a query. A tap puts a copy on the sheet. */
export function FromBook({ entries, query, options }: FromBookProps): ReactNode {
  const bringing = useBringing(useOpenCharacter().game);
  const finish = useFinish<Command>();
  const found = useFound(entries, query);
  if (!bringing) return null;

  function add({ shelf, fields }: Shelved): void {
    const copy = bringing && shelfOf(bringing, shelf)?.copyOf(fields);
    if (copy) finish(copy.command(options));
  }
  return (
    <Section title="From your book">
      <BookList bringing={bringing} entries={found} verb="Add" onPick={add} />
      {found.length === 0 && <Hint>Nothing in your book has that name.</Hint>}
    </Section>
  );
}
