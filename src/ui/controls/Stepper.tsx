import type { ReactNode } from 'react';
import { Counter, type CounterProps } from './Counter';
import styles from './Counter.module.css';

interface StepperProps extends Omit<CounterProps, 'onStep' | 'value'> {
  value: number | undefined;
  onChange: (value: number) => void;
  /** Adds buttons for a bigger step, for a number that runs to dozens. */
  leap?: number;
}

/** A counter for a form's own value, which simply stops at its limits. */
export function Stepper({ value = 0, onChange, leap, ...rest }: StepperProps): ReactNode {
  function onStep(by: number): void {
    const next = Math.min(rest.max, Math.max(rest.min, value + by));
    if (next !== value) onChange(next);
  }
  const counter = <Counter {...rest} value={value} onStep={onStep} />;
  if (!leap) return counter;
  return (
    <div className={styles.leaping} data-repeats>
      {counter}
      <button type="button" aria-label={`${leap} less: ${rest.label}`} onClick={() => onStep(-leap)}>
        −{leap}
      </button>
      <button type="button" aria-label={`${leap} more: ${rest.label}`} onClick={() => onStep(leap)}>
        +{leap}
      </button>
    </div>
  );
}
