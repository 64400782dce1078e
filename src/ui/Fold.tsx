import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { Wrap } from './Layout';

/** Rarer controls, which take the place of a chip when it is tapped. */
export function Fold({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  if (unfolded) return children;
  return (
    <Wrap>
      <Button look="chip" onClick={() => setUnfolded(true)}>
        {label}
      </Button>
    </Wrap>
  );
}
