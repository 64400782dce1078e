import type { ReactNode } from 'react';
import { QUARTERS, weightText } from '../../../rules/core/sheet/entries';
import { Stepper } from '../../../ui/controls/Stepper';

export function Weight({
  value,
  onChange,
}: {
  value: number;
  onChange: (quarters: number) => void;
}): ReactNode {
  return <Stepper label="Weight" {...QUARTERS} value={value} text={weightText(value)} onChange={onChange} />;
}
