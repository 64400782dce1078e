import { useMemo, useState, type ReactNode } from 'react';
import type { BookEntry } from '../../../rules/core/book/entries';
import { valuesOf } from '../../../rules/core/gm/figures';
import { figuresIn, FOES, foeKind } from '../../../rules/core/gm/foe-kind';
import type { Foe } from '../../../rules/core/gm/sheet';
import { Section } from '../../../ui/layout/Layout';
import { BookList, useFound } from '../../common/book/BookList';
import { useBook } from '../../common/book/use-book';
import { Unread } from '../../common/Unread';
import { useGmRules, usePart } from '../bound';

/** Suggestions are few, so that the foe's figures below them stay in reach. */
const MOST_SUGGESTED = 4;

interface FoeSuggestionsProps {
  /** As far as it has been typed. */
  name: string;
  onPick: (foe: Pick<Foe, 'name' | 'note' | 'figures' | 'table'>) => void;
}

/** The foes in the GM's book that answer to a name. */
export function FoeSuggestions({ name, onPick }: FoeSuggestionsProps): ReactNode {
  const gmRules = useGmRules();
  const book = useBook(usePart(({ game }) => game));
  // A foe that is opened with a name has been chosen already.
  const [picked, setPicked] = useState(name || undefined);
  const found = useFound(
    useMemo(() => book?.filter(({ shelf }) => shelf === FOES) ?? [], [book]),
    name,
  );
  function pick({ fields }: BookEntry): void {
    setPicked(fields.name);
    onPick({
      name: fields.name,
      note: typeof fields.note === 'string' ? fields.note : '',
      figures: valuesOf(gmRules.figures, figuresIn(gmRules, fields)),
      table: typeof fields.table === 'string' ? fields.table : undefined,
    });
  }
  if (!book) return <Unread what="your book" />;
  if (found.length === 0 || picked === name) return null;
  return (
    <Section title="From your book" aside={found.length > MOST_SUGGESTED && 'type to find more'}>
      <BookList
        importer={{ kinds: [foeKind(gmRules)] }}
        entries={found.slice(0, MOST_SUGGESTED)}
        verb="Use"
        onPick={pick}
      />
    </Section>
  );
}
