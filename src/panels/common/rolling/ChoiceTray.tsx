import type { ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useSheetState } from '../open-character';
import { ResultTray } from './RollTray';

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
