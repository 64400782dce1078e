import { useId, type ReactNode } from 'react';
import styles from './Field.module.css';
import type { Option } from './Segmented';

interface SelectProps<Value> {
  label: string;
  /** Its label is read out, and not shown. */
  bare?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** For more options than a `Segmented` can show. */
export function Select<Value>({ label, bare, options, value, onChange }: SelectProps<Value>): ReactNode {
  const id = useId();
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={bare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        className={styles.input}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => choose(event.target.selectedIndex)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
