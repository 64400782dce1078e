import type { ReactNode } from 'react';
import type { GameParts } from '../game-parts';
import { Guarded, SheetFrame } from './SheetFrame';
import { SheetTabs } from './SheetTabs';
import type { Tab } from './TabBar';

interface SheetScreenProps {
  parts: GameParts;
  /** Shown in place of the sheet while the character is being made. */
  creation: ReactNode;
  vitals: ReactNode;
  tabs: readonly Tab[];
}

export function SheetScreen({ parts, creation, vitals, tabs }: SheetScreenProps): ReactNode {
  return (
    <SheetFrame parts={parts}>
      {creation ? <Guarded>{creation}</Guarded> : <SheetTabs vitals={vitals} tabs={tabs} />}
    </SheetFrame>
  );
}
