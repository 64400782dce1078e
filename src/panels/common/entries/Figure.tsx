import type { ReactNode } from 'react';
import { QUANTITY } from '../../../rules/core/sheet/entries';
import type { Limits } from '../../../rules/core/sheet/fields';
import { signed } from '../../../rules/core/sheet/numbers';
import { Stepper } from '../../../ui/controls/Stepper';

interface Bound {
  value: number;
  onChange: (value: number) => void;
}

/** One of an entry's numbers, two to a line. One that can be negative shows its sign. */
export function Figure({ label, limits, ...bound }: Bound & { label: string; limits: Limits }): ReactNode {
  return (
    <Stepper
      look="cell"
      label={label}
      {...limits}
      {...bound}
      text={limits.min < 0 ? signed(bound.value) : undefined}
    />
  );
}

export function Quantity(bound: Bound): ReactNode {
  return <Figure label="Quantity" limits={QUANTITY} {...bound} />;
}
