import type { ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import type { Plan } from '../../../store/open/history';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import { ResultTray } from './RollTray';

interface ChoiceTrayProps<C> {
  title: string;
  choices: readonly { label: string; detail?: string; command: C }[];
  /** The id of the step that the commands amend. */
  amends?: string;
  children?: ReactNode;
}

/** A few commands that need no dice. One tap plays one, and shows what it did. */
export function ChoiceTray<C extends Command = never>({
  title,
  choices,
  amends,
  children,
}: ChoiceTrayProps<NoInfer<C>>): ReactNode {
  const { dispatch, amend, result } = useSheetState();
  const { replace } = useTrays();
  const send = (command: C): Plan =>
    amends ? amend(command, result?.realDice ? [] : undefined, amends) : dispatch(command);
  return (
    <SheetTray title={title}>
      {children}
      {choices.map(({ label, detail, command }, index) => (
        <Row
          key={index}
          title={label}
          detail={detail}
          onClick={() => send(command).kind === 'change' && replace(<ResultTray />)}
        />
      ))}
    </SheetTray>
  );
}
