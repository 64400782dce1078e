import { useState, type ReactNode } from 'react';
import { optionsOf, Segmented } from './Segmented';
import { Stepper } from './Stepper';

/** As many as fit across a tray beside the key for any other number, at 44 px each. */
const inARow = (): number => Math.min(7, Math.floor((innerWidth - 28) / 44) - 1);

interface AmountProps {
  label: string;
  min: number;
  max: number;
  value: number | undefined;
  onChange: (value: number) => void;
  /** The first of the row, if that is not the least. */
  from?: number;
  text?: (value: number) => string;
}

/** A number that is usually small, and so is picked from a row. Any other is stepped to, or typed. */
export function Amount({ label, min, max, value = 0, onChange, from = min, text }: AmountProps): ReactNode {
  const [other, setOther] = useState(false);
  const row = Array.from({ length: Math.min(inARow(), max - from + 1) }, (_, index) => from + index);
  if (other || !row.includes(value))
    return <Stepper {...{ label, min, max, value, onChange }} text={text?.(value)} />;
  const more = row.length < max - min + 1 ? [{ value: null, label: '…', name: 'Another number' }] : [];
  return (
    <Segmented<number | null>
      captioned
      label={label}
      options={[...optionsOf(row, text), ...more]}
      value={value}
      onChange={(picked) => (picked === null ? setOther(true) : onChange(picked))}
    />
  );
}
