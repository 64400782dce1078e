import type { ComponentProps, ReactNode } from 'react';
import { signed } from '../../rules/core/numbers';
import { COUNTER_NAMES, readCounter, type Counter as CounterName } from '../../rules/psiops/by-hand';
import { Counter } from '../../ui/Counter';
import { useOperative } from './use-operative';

interface SheetCounterProps extends Pick<
  ComponentProps<typeof Counter>,
  'look' | 'overflows' | 'alarm' | 'children'
> {
  counter: CounterName;
}

/** A number on the sheet, set by hand. */
export function SheetCounter({ counter, ...rest }: SheetCounterProps): ReactNode {
  const { sheet, dispatch } = useOperative();
  const reading = readCounter(sheet, counter);
  return (
    <Counter
      {...rest}
      {...reading}
      label={COUNTER_NAMES[counter]}
      text={reading.min < 0 ? signed(reading.value) : undefined}
      onStep={(by) => dispatch({ type: 'adjust', counter, by })}
    />
  );
}
