import { ArrowDown, ArrowUp, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { countedName, QUANTITY, type Entry, type EntryOptions } from '../../../rules/core/sheet/entries';
import { DESCRIPTION_LENGTH, NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { bindTo } from '../../../ui/controls/form';
import { Pairs, QuickGrid, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { FromBook } from '../book/FromBook';
import { SaveToBook } from '../book/SaveToBook';
import { useBookEntries } from '../book/use-book';
import { UnreadIfOutOfReach } from '../Unread';
import { CommandField } from '../dossier/CommandField';
import { DoneTray, SheetTray } from '../frame/trays';
import { useFinish, useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import type { EntryKind, FormProps } from './kind';
import { ModifiersForm } from './ModifiersForm';
import { counted } from '../../../rules/core/text/counted';

export type EntryCommand = EntryOptions & { type: 'entry' };

function editing(list: string, id: number | null, edit: object | null): EntryCommand {
  return { type: 'entry', list, id, edit };
}

function useFormProps<T extends Entry>({ list }: EntryKind<T>): (entry: T) => FormProps<T> {
  const { dispatch } = useSheetState();
  return (entry) => {
    const edit = (change: object): void => void dispatch(editing(list, entry.id, change));
    const textField = (key: keyof T & string, label: string): ReactNode => (
      <CommandField<EntryCommand>
        label={label}
        value={String(entry[key])}
        command={(text) => editing(list, entry.id, { [key]: text })}
      />
    );
    return { entry, edit, bind: bindTo(entry, edit), textField };
  };
}

/** Edits an entry in place. With no id, it is the list's newest. */
export function EntryTray<T extends Entry>({ kind, id }: { kind: EntryKind<T>; id?: number }): ReactNode {
  const dispatch: (command: EntryCommand) => unknown = useSheetState().dispatch;
  const finish = useFinish<EntryCommand>();
  const formProps = useFormProps(kind);
  const entries = kind.useEntries();
  const [shown] = useState(id ?? entries.at(-1)?.id);
  const entry = entries.find((each) => each.id === shown);
  if (!entry) return <SheetTray title={kind.title}>It is no longer on the sheet.</SheetTray>;

  const { list, Form, ratings, noteLabel = 'Note' } = kind;
  const command = (edit: object | null): EntryCommand => editing(list, entry.id, edit);
  return (
    <DoneTray title={entry.name} size="full">
      <CommandField<EntryCommand> label="Name" value={entry.name} command={(name) => command({ name })} />
      {Form && <Form {...formProps(entry)} />}
      {ratings && (
        <ModifiersForm
          modifiers={entry.modifiers}
          ratings={ratings}
          onChange={(modifiers) => dispatch(command({ modifiers }))}
        />
      )}
      <CommandField<EntryCommand>
        label={noteLabel}
        lines={2}
        maxLength={DESCRIPTION_LENGTH}
        value={entry.note}
        command={(note) => command({ note })}
      />
      <SaveToBook kind={list} entry={entry} />
      {entries.length > 1 && (
        <Section title="Order" aside={`${entries.indexOf(entry) + 1} of ${entries.length}`}>
          <Pairs>
            <Button data-repeats icon={ArrowUp} onClick={() => dispatch({ ...command({}), by: -1 })}>
              Move up
            </Button>
            <Button data-repeats icon={ArrowDown} onClick={() => dispatch({ ...command({}), by: 1 })}>
              Move down
            </Button>
          </Pairs>
        </Section>
      )}
      <Button tone="bad" onClick={() => finish(command(null))}>
        Remove
      </Button>
    </DoneTray>
  );
}

function NewEntryTray<T extends Entry>({ kind }: { kind: EntryKind<T> }): ReactNode {
  const { dispatch } = useSheetState();
  const { replace, close } = useTrays();
  const [name, setName] = useState('');
  const { list, one, starts, Form, ratings } = kind;
  const inBook = useBookEntries(list);

  function add(start: object, unnamed: string = ''): void {
    const typed = counted(name.trim() || unnamed);
    const quantity = Math.min(QUANTITY.max, Number(typed.count ?? 1));
    if (dispatch(editing(list, null, { ...start, name: typed.name, quantity })).kind !== 'change') return;
    if (Form ?? ratings) replace(<EntryTray kind={kind} />);
    else close();
  }
  const footer = starts ? (
    <QuickGrid>
      {starts.map(({ label, edit }) => (
        <Button key={label} look="quick" icon={Plus} onClick={() => add(edit, label)}>
          {label}
        </Button>
      ))}
    </QuickGrid>
  ) : (
    <Button tone="accent" onClick={() => add({})}>
      Add
    </Button>
  );
  return (
    <SheetTray title={`Add ${one}`} footer={footer} size={inBook.length > 0 ? 'tall' : undefined}>
      <Field
        label="Name"
        placeholder={inBook.length > 0 ? 'Search your book, or name a new one' : undefined}
        value={name}
        maxLength={NAME_LENGTH}
        onChange={setName}
        onEnter={starts ? undefined : () => add({})}
      />
      <UnreadIfOutOfReach what="your book" />
      {inBook.length > 0 && <FromBook entries={inBook} query={name} />}
    </SheetTray>
  );
}

export function AddEntry<T extends Entry>({ kind }: { kind: EntryKind<T> }): ReactNode {
  const { open } = useTrays();
  return (
    <Button icon={Plus} onClick={() => open(kind.adder ?? <NewEntryTray kind={kind} />)}>
      Add {kind.one}
    </Button>
  );
}

interface EntriesProps<T extends Entry> {
  kind: EntryKind<T>;
  aside?: string;
  /** What belongs with the list, under it. */
  children?: ReactNode;
}

export function Entries<T extends Entry>({ kind, aside, children }: EntriesProps<T>): ReactNode {
  const { open } = useTrays();
  const formProps = useFormProps(kind);
  const detailOf = kind.useDetail();
  return (
    <Section title={kind.title} aside={aside}>
      {kind.useEntries().map((entry) => (
        <Row
          key={entry.id}
          title={countedName(entry)}
          detail={detailOf(entry)}
          actions={kind.Actions && <kind.Actions {...formProps(entry)} />}
          onClick={() => open(<EntryTray kind={kind} id={entry.id} />)}
        />
      ))}
      <AddEntry kind={kind} />
      {children}
    </Section>
  );
}
