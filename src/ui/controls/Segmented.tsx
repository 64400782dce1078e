import { useId, type ReactNode } from 'react';
import styles from './Segmented.module.css';

export interface Option<Value> {
  value: Value;
  label: string;
  /** What a screen reader says, if the label is shortened. */
  name?: string;
}

interface SegmentedProps<Value> {
  label: string;
  /** Shows the label too, for options that do not explain themselves. */
  captioned?: boolean;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function Segmented<Value>({
  label,
  captioned,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label={label}>
      {captioned && <p className={styles.caption}>{label}</p>}
      <div className={styles.options}>
        {options.map((option) => (
          <label key={option.label} className={styles.option}>
            <input
              type="radio"
              name={group}
              aria-label={option.name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** Options that are their own labels. */
export function optionsOf<Value extends string | number>(
  values: readonly Value[],
  label: (value: Value) => string = String,
): Option<Value>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export function orNone<Value>(label: string, options: readonly Option<Value>[]): Option<Value | null>[] {
  return [{ value: null, label }, ...options];
}
