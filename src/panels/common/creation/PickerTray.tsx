import { useMemo, useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Field, NameForm } from '../../../ui/controls/Field';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { FromBook } from '../book/FromBook';
import { useBookEntries } from '../book/use-book';
import { UnreadIfOutOfReach } from '../Unread';
import { SheetTray } from '../frame/trays';
import { useFinish } from '../frame/use-trays';
import { listFilter } from '../search/search';

export interface PickerRow<Name extends string> {
  name: Name;
  text?: string;
  /** Its number on the table, say. */
  badge?: ReactNode;
}

interface PickerTrayProps<Name extends string, C> {
  title: string;
  rows: readonly PickerRow<Name>[];
  pick: (name: Name) => C;
  /** The command for a name that is not on the list. */
  own?: (name: string) => C;
  /** The kind of the book's entries to offer too, and the options of the command that adds from it. */
  book?: { kind: string; options?: object };
  /** Other ways to choose, above the list. */
  children?: ReactNode;
}

/** A list to pick from, with a way to add something that is not on it. */
export function PickerTray<Name extends string, C extends Command>({
  title,
  rows,
  pick,
  own,
  book,
  children,
}: PickerTrayProps<Name, C>): ReactNode {
  const finish = useFinish<C>();
  const [filter, setFilter] = useState('');
  const find = useMemo(
    () => listFilter(rows, ({ name, text = '' }) => ({ title: name, body: text })),
    [rows],
  );
  const shown = find(filter);
  const inBook = useBookEntries(book?.kind);

  const footer = own && (
    <NameForm
      label="Or your own"
      action="Add"
      maxLength={NAME_LENGTH}
      onSubmit={(name) => finish(own(name))}
    />
  );
  return (
    <SheetTray title={title} footer={footer} size="tall">
      {children}
      <Field label="Find" inputMode="search" value={filter} onChange={setFilter} />
      {book && <UnreadIfOutOfReach what="your book" />}
      {inBook.length > 0 && <FromBook entries={inBook} query={filter} options={book?.options} />}
      {inBook.length > 0 && <Section title="From the game’s list">{null}</Section>}
      {shown.map(({ name, text, badge }) => (
        <Row
          key={name}
          title={name}
          detail={text}
          badge={badge}
          onClick={() => finish(pick(name)) && setFilter('')}
        />
      ))}
      {shown.length === 0 && <Hint>Nothing on the list matches.</Hint>}
    </SheetTray>
  );
}
