import { memo, useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { TrailingContext, useSheetState } from '../open-character';

const Steady = memo(function Steady({ Part }: { Part: ComponentType }): ReactNode {
  return <Part />;
});

/** Draws a part of the sheet just after the frame that shows a change in the vitals or in a tray, and not ahead of it. */
export function Trailing({ Part }: { Part: ComponentType }): ReactNode {
  return (
    <TrailingContext value={useDeferredValue(useSheetState())}>
      <Steady Part={Part} />
    </TrailingContext>
  );
}
