import { ArrowDown, ArrowUp, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { ANY_ROLL, type Entry, type EntryOptions } from '../../../rules/core/sheet/entries';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Button, Toggle } from '../../../ui/controls/Button';
import { NameForm } from '../../../ui/controls/Field';
import { bindTo } from '../../../ui/controls/form';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { CommandField } from '../dossier/CommandField';
import { DoneTray, SheetTray } from '../frame/trays';
import { useFinish, useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import type { EntryKind, FormProps } from './kind';
import { ModifierStepper } from './ModifierControls';

export type EntryCommand = EntryOptions & { type: 'entry' };

function editing(list: string, id: number | null, edit: object | null): EntryCommand {
  return { type: 'entry', list, id, edit };
}

function useFormProps<T extends Entry>({ list }: EntryKind<T>): (entry: T) => FormProps<T> {
  const { dispatch } = useSheetState();
  return (entry) => {
    const edit = (change: object): void => void dispatch(editing(list, entry.id, change));
    return { entry, edit, bind: bindTo(entry, edit) };
  };
}

interface ModifierFormProps {
  modifier: Entry['modifier'];
  ratings: readonly string[];
  onChange: (modifier: Entry['modifier']) => void;
}

function ModifierForm({ modifier, ratings, onChange }: ModifierFormProps): ReactNode {
  const options = [{ value: '', label: 'None' }, ...optionsOf([ANY_ROLL, ...ratings])];
  const choose = (on: string): void => onChange(on ? { amount: 1, always: false, ...modifier, on } : null);
  return (
    <>
      <Select label="Modifier on" options={options} value={modifier?.on ?? ''} onChange={choose} />
      {modifier && (
        <>
          <ModifierStepper
            label="Amount"
            value={modifier.amount}
            onChange={(amount) => onChange({ ...modifier, amount })}
          />
          <Wrap>
            <Toggle on={modifier.always} onChange={(always) => onChange({ ...modifier, always })}>
              Applies unless switched off
            </Toggle>
          </Wrap>
        </>
      )}
    </>
  );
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
    <DoneTray title={entry.name} size="tall">
      <CommandField<EntryCommand> label="Name" value={entry.name} command={(name) => command({ name })} />
      {Form && <Form {...formProps(entry)} />}
      {ratings && (
        <ModifierForm
          modifier={entry.modifier}
          ratings={ratings}
          onChange={(modifier) => dispatch(command({ modifier }))}
        />
      )}
      <CommandField<EntryCommand>
        label={noteLabel}
        lines={2}
        value={entry.note}
        command={(note) => command({ note })}
      />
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
  function add(name: string): boolean {
    const added = dispatch(editing(kind.list, null, { name })).kind === 'change';
    if (added && kind.Form) replace(<EntryTray kind={kind} />);
    else if (added) close();
    return added;
  }
  return (
    <SheetTray title={`Add ${kind.one}`}>
      <NameForm label="Name" action="Add" maxLength={NAME_LENGTH} onSubmit={add} />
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
          title={entry.name}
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
