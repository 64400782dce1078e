import { useState, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Wrap } from './Layout';

interface FoldProps {
  label: string;
  /** More chips, on the same line. */
  beside?: ReactNode;
  children: ReactNode;
}

/** Rarer controls, which take the place of a chip when it is tapped. */
export function Fold({ label, beside, children }: FoldProps): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  if (unfolded) return children;
  return (
    <Wrap>
      <Button look="chip" onClick={() => setUnfolded(true)}>
        {label}
      </Button>
      {beside}
    </Wrap>
  );
}
