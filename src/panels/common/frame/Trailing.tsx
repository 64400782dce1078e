import { memo, type ComponentType, type ReactNode } from 'react';
import { TrailingContext } from '../open-character';

/** Draws a part of the sheet just after the frame that shows a change in the vitals or in a tray, and not ahead of it. */
export const Trailing = memo(function Trailing({ Part }: { Part: ComponentType }): ReactNode {
  return (
    <TrailingContext value>
      <Part />
    </TrailingContext>
  );
});
