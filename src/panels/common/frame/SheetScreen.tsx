import { useEffect, type ReactNode } from 'react';
import type { GameParts } from '../game-parts';
import { useMemory } from '../memory';
import { Guarded, SheetFrame } from './SheetFrame';
import { SheetTabs } from './SheetTabs';
import type { Tab } from './TabBar';

interface SheetScreenProps {
  parts: GameParts;
  /** Shown in place of the sheet while the character is being made. */
  creation: ReactNode;
  vitals: ReactNode;
  tabs: readonly Tab[];
  /** Names the fight that is on, for as long as trays should remember their options. */
  fight?: string;
}

export function SheetScreen({ parts, creation, vitals, tabs, fight }: SheetScreenProps): ReactNode {
  const [remembered, remember] = useMemory('fight');
  useEffect(() => {
    if (remembered?.id !== fight) remember(fight ? { id: fight, options: {} } : undefined);
  });
  return (
    <SheetFrame parts={parts}>
      {creation ? <Guarded>{creation}</Guarded> : <SheetTabs vitals={vitals} tabs={tabs} />}
    </SheetFrame>
  );
}
