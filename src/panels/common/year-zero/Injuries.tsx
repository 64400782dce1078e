import type { ReactNode } from 'react';
import type { Entry } from '../../../rules/core/sheet/entries';
import { Button } from '../../../ui/Button';
import { EntryTray } from '../entries/Entries';
import type { EntryKind } from '../entries/kind';
import { Due } from '../frame/Due';
import { useTrays } from '../frame/use-trays';

interface InjuryProps<T extends Entry> {
  kind: EntryKind<T>;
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

/** A rolled injury is only a row's number until the player names it from the book. */
export function unwritten<T extends Entry>(injuries: readonly T[]): T | undefined {
  return injuries.find(
    ({ name, note, modifier }) => name.startsWith('Critical injury') && !note && !modifier,
  );
}

export function WriteInInjury<T extends Entry>({ kind, id }: InjuryProps<T> & { id: number }): ReactNode {
  return (
    <Due
      tone="warn"
      text="Name your injury from the book."
      action="Write it in"
      tray={<EntryTray kind={kind} id={id} />}
    />
  );
}
