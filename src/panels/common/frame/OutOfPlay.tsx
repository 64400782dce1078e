import type { ReactNode } from 'react';
import { Hint } from '../../../ui/layout/Layout';

interface OutOfPlayProps {
  /** As in "Dead". */
  fate?: string;
  /** Where the sheet can be put right, as in "on the State tab". */
  where: string;
  /** The character's conditions. */
  children: ReactNode;
}

/** All of Play for a character who can no longer act. */
export function OutOfPlay({ fate = 'Dead', where, children }: OutOfPlayProps): ReactNode {
  return (
    <>
      {children}
      <Hint>
        {fate}, with no more moves to make. If the table rules otherwise, use Undo, or change it {where}.
      </Hint>
    </>
  );
}
