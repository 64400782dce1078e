import type { ReactNode } from 'react';
import type { Entry } from '../../../rules/core/sheet/entries';
import { firstUnwritten, INJURY_ROWS } from '../../../rules/year-zero/injuries';
import { Button } from '../../../ui/controls/Button';
import { EntryTray, type EntryCommand } from '../entries/Entries';
import { Figure } from '../entries/Figure';
import type { EntryKind } from '../entries/kind';
import { Prompt } from '../frame/Prompt';
import { useTrays } from '../frame/use-trays';

interface InjuryProps<T extends Entry> {
  kind: EntryKind<T>;
}

/** With its number, an injury in the book fills itself in when that is rolled. */
export function InjuryRow({
  value,
  onChange,
}: {
  value: number | null;
  onChange: (row: number | null) => void;
}): ReactNode {
  return (
    <Figure
      label="Number on its table"
      limits={{ ...INJURY_ROWS, min: 0 }}
      value={value ?? 0}
      onChange={(row) => onChange(row || null)}
    />
  );
}

/** A chip for each injury, which opens it. */
export function InjuryChips<T extends Entry>({
  kind,
  lethal,
}: InjuryProps<T> & { lethal: (injury: T) => boolean }): ReactNode {
  const { open } = useTrays();
  return kind.useEntries().map((injury) => (
    <Button
      key={injury.id}
      look="chip"
      tone={lethal(injury) ? 'bad' : 'warn'}
      onClick={() => open(<EntryTray kind={kind} id={injury.id} />)}
    >
      {lethal(injury) && 'Lethal: '}
      {injury.name}
    </Button>
  ));
}

/** Asks for the first injury that was rolled and has yet to be written in. */
export function WriteInInjury<T extends Entry & { unwritten?: boolean }>({
  kind,
}: InjuryProps<T>): ReactNode {
  const injury = firstUnwritten(kind.useEntries());
  if (!injury) return null;
  return (
    <Prompt<EntryCommand>
      tone="warn"
      text="Name your injury from the book."
      action="Write it in"
      returns
      tray={<EntryTray kind={kind} id={injury.id} />}
      waive={{ type: 'entry', list: kind.list, id: injury.id, edit: {} }}
    />
  );
}
