import { Dices, List, Plus } from 'lucide';
import { use, type ReactNode } from 'react';
import { d66Number } from '../../../rules/core/dice/tables';
import type { Command } from '../../../rules/core/engine/game';
import { Button } from '../../../ui/controls/Button';
import { useTrays, WantsMoreContext } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import { RollTray } from '../rolling/RollTray';
import { PickerTray, type PickerRow } from './PickerTray';
import styles from './TableChoice.module.css';

export function d66Rows<Name extends string>(
  table: readonly Name[],
  text?: (name: Name) => string,
): PickerRow<Name>[] {
  return table.map((name, index) => ({ name, text: text?.(name), badge: d66Number(index) }));
}

interface TableButtonsProps {
  /** As in "Roll a talent". */
  what: string;
  roll: Command;
  picker?: ReactNode;
}

/** A table's three ways in: the app's dice at once, real dice, or a pick. */
export function TableButtons({ what, roll, picker }: TableButtonsProps): ReactNode {
  const { dispatch } = useSheetState();
  const wantsMore = use(WantsMoreContext);
  const { open } = useTrays();
  return (
    <div className={styles.ways}>
      <Button look="solid" icon={Dices} onClick={() => dispatch(roll)}>
        Roll {what}
      </Button>
      <Button onClick={() => open(<RollTray<Command> title={`Roll ${what}`} command={roll} realDice />)}>
        Use my dice
      </Button>
      {picker && (
        <Button
          icon={List}
          onClick={() => open(<WantsMoreContext value={wantsMore}>{picker}</WantsMoreContext>)}
        >
          Pick
        </Button>
      )}
    </div>
  );
}

function RollInstead({ what, roll }: TableButtonsProps): ReactNode {
  const { replace } = useTrays();
  return (
    <Button icon={Dices} onClick={() => replace(<RollTray<Command> title={`Roll ${what}`} command={roll} />)}>
      Roll on the table
    </Button>
  );
}

interface TableChoiceProps<C> {
  what: string;
  /** A hook, so that a list which stays open loses the rows that have been picked. */
  useRows: () => readonly PickerRow<string>[];
  /** Without a name, the command rolls. */
  command: (name?: string) => C;
  /** Shows all three ways at once, as creation does. Otherwise one button opens the list. */
  inline?: boolean;
  label?: string;
  /** The kind of the book's entries to offer beside the table. */
  kind?: string;
}

function TablePicker({ what, useRows, command, inline, kind }: TableChoiceProps<Command>): ReactNode {
  return (
    <PickerTray
      title={`Pick ${what}`}
      rows={useRows()}
      pick={command}
      own={command}
      book={kind ? { kind } : undefined}
    >
      {!inline && <RollInstead what={what} roll={command()} />}
    </PickerTray>
  );
}

/** Takes a row of a table by roll or by pick, or something of the player's own. */
export function TableChoice<C extends Command = never>(props: TableChoiceProps<NoInfer<C>>): ReactNode {
  const { what, command, inline, label = `Add ${what}` } = props;
  const { open } = useTrays();
  const picker = <TablePicker {...props} />;
  if (inline) return <TableButtons what={what} roll={command()} picker={picker} />;
  return (
    <Button icon={Plus} onClick={() => open(picker)}>
      {label}
    </Button>
  );
}
