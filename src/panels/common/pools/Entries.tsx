import { Plus } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import {
  ANY_ROLL,
  entryLine,
  MODIFIER_LIMITS,
  QUARTERS,
  weightText,
  type Entry,
  type EntryCommand,
} from '../../../rules/core/entries';
import { NAME_LENGTH } from '../../../rules/core/fields';
import { signed } from '../../../rules/core/numbers';
import { Button, Toggle } from '../../../ui/Button';
import { Stepper } from '../../../ui/Counter';
import { NameForm } from '../../../ui/Field';
import { Section, Wrap } from '../../../ui/Layout';
import { Row } from '../../../ui/Row';
import { optionsOf } from '../../../ui/Segmented';
import { Select } from '../../../ui/Select';
import { CommandField } from '../CommandField';
import { useSession, useSheetState } from '../session';
import { SheetTray, useFinish, useTrays } from '../trays';

export interface FormProps<T> {
  entry: T;
  edit: (change: Partial<T>) => void;
}

/** One of the lists that a player writes for themselves. */
export interface EntryKind<T extends Entry> {
  list: string;
  title: string;
  /** As in "Add a weapon". */
  one: string;
  /** What a modifier can be put on. */
  ratings: readonly string[];
  useEntries(): readonly T[];
  figures: (entry: T) => (string | false | null)[];
  Form: ComponentType<FormProps<T>>;
}

export function Weight({
  quarters,
  onChange,
}: {
  quarters: number;
  onChange: (quarters: number) => void;
}): ReactNode {
  return (
    <Stepper label="Weight" {...QUARTERS} value={quarters} text={weightText(quarters)} onChange={onChange} />
  );
}

function ModifierForm({
  entry: { modifier },
  edit,
  ratings,
}: FormProps<Entry> & { ratings: readonly string[] }): ReactNode {
  const options = [{ value: '', label: 'None' }, ...optionsOf([ANY_ROLL, ...ratings])];
  const choose = (on: string): void =>
    edit({ modifier: on ? { amount: 1, always: false, ...modifier, on } : null });
  return (
    <>
      <Select label="Modifier on" options={options} value={modifier?.on ?? ''} onChange={choose} />
      {modifier && (
        <>
          <Stepper
            label="Amount"
            {...MODIFIER_LIMITS}
            value={modifier.amount}
            text={signed(modifier.amount)}
            onChange={(amount) => edit({ modifier: { ...modifier, amount } })}
          />
          <Wrap>
            <Toggle on={modifier.always} onChange={(always) => edit({ modifier: { ...modifier, always } })}>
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
  const { dispatch } = useSheetState();
  const { close } = useTrays();
  const finish = useFinish<EntryCommand>();
  const entry = kind.useEntries().findLast((each) => each.id === (id ?? each.id));
  if (!entry) return <SheetTray title={kind.title}>It is no longer on the sheet.</SheetTray>;

  const command = (edit: object | null): EntryCommand => ({
    type: 'entry',
    list: kind.list,
    id: entry.id,
    edit,
  });
  const edit = (change: object): void => void dispatch(command(change));
  return (
    <SheetTray
      title={entry.name}
      size="tall"
      footer={
        <Button tone="accent" onClick={close}>
          Done
        </Button>
      }
    >
      <CommandField label="Name" value={entry.name} command={(name) => command({ name })} />
      <kind.Form entry={entry} edit={edit} />
      <ModifierForm entry={entry} edit={edit} ratings={kind.ratings} />
      <CommandField label="Note" lines={2} value={entry.note} command={(note) => command({ note })} />
      <Button tone="bad" onClick={() => finish(command(null))}>
        Remove
      </Button>
    </SheetTray>
  );
}

function NewEntryTray<T extends Entry>({ kind }: { kind: EntryKind<T> }): ReactNode {
  const { store } = useSession();
  const { replace } = useTrays();
  function add(name: string): boolean {
    const command: EntryCommand = { type: 'entry', list: kind.list, id: null, edit: { name } };
    const added = store.getState().dispatch(command).kind === 'change';
    if (added) replace(<EntryTray kind={kind} />);
    return added;
  }
  return (
    <SheetTray title={`Add ${kind.one}`}>
      <NameForm label="Name" action="Add" maxLength={NAME_LENGTH} onSubmit={add} />
    </SheetTray>
  );
}

export function Entries<T extends Entry>({ kind, aside }: { kind: EntryKind<T>; aside?: string }): ReactNode {
  const { open } = useTrays();
  return (
    <Section title={kind.title} aside={aside}>
      {kind.useEntries().map((entry) => (
        <Row
          key={entry.id}
          title={entry.name}
          detail={entryLine(entry, kind.figures).text}
          onClick={() => open(<EntryTray kind={kind} id={entry.id} />)}
        />
      ))}
      <Button icon={Plus} onClick={() => open(<NewEntryTray kind={kind} />)}>
        Add {kind.one}
      </Button>
    </Section>
  );
}
