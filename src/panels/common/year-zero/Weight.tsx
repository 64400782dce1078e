import type { ReactNode } from 'react';
import { QUARTERS, weightText } from '../../../rules/core/sheet/entries';
import { quartersIn } from '../../../rules/core/text/numerals';
import { Stepper } from '../../../ui/controls/Stepper';

interface WeightProps {
  label?: string;
  value: number;
  onChange: (quarters: number) => void;
}

export function Weight({ label = 'Weight', ...bound }: WeightProps): ReactNode {
  return (
    <Stepper
      label={label}
      look="cell"
      {...QUARTERS}
      {...bound}
      text={weightText(bound.value)}
      parse={quartersIn}
    />
  );
}
