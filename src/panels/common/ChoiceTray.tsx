import type { ReactNode } from 'react';
import type { Command } from '../../rules/core/game';
import { Row } from '../../ui/Row';
import { ResultTray } from './RollTray';
import { useSheetState } from './session';
import { SheetTray } from './trays';
import { useTrays } from './use-trays';

interface ChoiceTrayProps<C> {
  title: string;
  choices: readonly { label: string; detail?: string; command: C }[];
  children?: ReactNode;
}

/** A few commands that need no dice. One tap plays one, and shows what it did. */
export function ChoiceTray<C extends Command = never>({
  title,
  choices,
  children,
}: ChoiceTrayProps<NoInfer<C>>): ReactNode {
  const { dispatch } = useSheetState();
  const { replace } = useTrays();
  return (
    <SheetTray title={title}>
      {children}
      {choices.map(({ label, detail, command }, index) => (
        <Row
          key={index}
          title={label}
          detail={detail}
          onClick={() => dispatch(command).kind === 'change' && replace(<ResultTray />)}
        />
      ))}
    </SheetTray>
  );
}
