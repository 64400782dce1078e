import type { ReactNode } from 'react';
import { MAX_STRESS, maxHp } from '../../../rules/psiops/sheet';
import { Track } from '../../../ui/display/Track';
import { SheetCounter, useSheet } from '../bound';

export function Vitals(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <SheetCounter counter="hp" alarm={sheet.hp === 0} look="vital">
        <Track filled={sheet.hp} total={maxHp(sheet)} lost={sheet.injuries} tone="good" />
      </SheetCounter>
      <SheetCounter counter="momentum" look="vital">
        <Track filled={sheet.momentum} total={Math.max(sheet.momentum, 6)} tone="accent" />
      </SheetCounter>
      <SheetCounter
        counter="stress"
        overflows={!sheet.owed.stress}
        alarm={sheet.stress === MAX_STRESS}
        look="vital"
      >
        <Track filled={sheet.stress} total={MAX_STRESS} tone="warn" />
      </SheetCounter>
    </>
  );
}
