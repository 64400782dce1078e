import type { ReactNode } from 'react';
import type { BookEntry } from '../../../rules/core/book/entries';
import { kindOf } from '../../../rules/core/book/kind';
import type { Command } from '../../../rules/core/engine/game';
import { Hint, Section } from '../../../ui/layout/Layout';
import { useFinish } from '../frame/use-trays';
import { useOpenCharacter } from '../open-character';
import { BookList, useFound } from './BookList';
import { useImporter } from './use-importer';

interface FromBookProps {
  entries: readonly BookEntry[];
  query: string;
  /** Options for the command that adds the entry. */
  options?: object;
}

/** The book's entries that answer a query. A tap puts a copy on the sheet. */
export function FromBook({ entries, query, options }: FromBookProps): ReactNode {
  const importer = useImporter(useOpenCharacter().game);
  const finish = useFinish<Command>();
  const found = useFound(entries, query);
  if (!importer) return null;

  function add({ shelf, fields }: BookEntry): void {
    const copy = importer && kindOf(importer, shelf)?.copyOf(fields);
    if (copy) finish(copy.command(options));
  }
  return (
    <Section title="From your book">
      <BookList importer={importer} entries={found} verb="Add" onPick={add} />
      {found.length === 0 && <Hint>Nothing in your book has that name.</Hint>}
    </Section>
  );
}
