import { useMemo, useState, type ReactNode } from 'react';
import type { BookEntry } from '../../../rules/core/book/entries';
import { kindOf, type BookKind } from '../../../rules/core/book/kind';
import { figuresOf } from '../../../rules/core/importer/review';
import { searchTerms, searchText } from '../../../rules/core/text/words';
import { Button } from '../../../ui/controls/Button';
import { Row } from '../../../ui/layout/Row';
import { EntrySummary } from './EntrySummary';

const PAGE = 8;

/** The entries whose names hold every word of the query, those that start with it first. */
export function useFound(entries: readonly BookEntry[], query: string): BookEntry[] {
  const names = useMemo(() => entries.map(({ fields }) => searchText(fields.name)), [entries]);
  const words = searchTerms(query);
  const found = words.reduce(
    (kept, word) => kept.filter((index) => names[index]?.includes(word)),
    [...names.keys()],
  );
  const [leading, others]: [BookEntry[], BookEntry[]] = [[], []];
  for (const index of found) {
    const entry = entries[index];
    if (entry) (names[index]?.startsWith(words[0] ?? '') ? leading : others).push(entry);
  }
  return leading.concat(others);
}

interface BookListProps {
  importer: { kinds: readonly BookKind[] };
  entries: readonly BookEntry[];
  verb?: string;
  onPick?: (entry: BookEntry) => void;
  actions?: (entry: BookEntry) => ReactNode;
}

/** Draws only the first few, so that a full book is as quick as an empty one. */
export function BookList({ importer, entries, verb, onPick, actions }: BookListProps): ReactNode {
  const [most, setMost] = useState(PAGE);
  return (
    <>
      {entries.slice(0, most).map((entry, index) => {
        const { fields } = entry;
        const kind = kindOf(importer, entry.shelf);
        return (
          <Row
            key={index}
            title={fields.name}
            verb={verb}
            detail={
              kind?.copyOf(fields) ? (
                <EntrySummary figures={figuresOf(kind, fields)} note={fields.note} />
              ) : (
                'This entry cannot be read.'
              )
            }
            actions={actions?.(entry)}
            onClick={onPick && (() => onPick(entry))}
          />
        );
      })}
      {entries.length > most && (
        <Button onClick={() => setMost(most * 4)}>
          Show more of the {entries.length.toLocaleString('en')}
        </Button>
      )}
    </>
  );
}
