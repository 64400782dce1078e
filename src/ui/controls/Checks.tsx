import type { ReactNode } from 'react';
import { Hint, Wrap } from '../layout/Layout';
import { Toggle } from './Button';
import { flipped } from './form';
import type { Option } from './Segmented';

/** A toggle that takes the same props as the other controls of a form. */
export function Check({
  value,
  onChange,
  children,
}: {
  value: boolean | undefined;
  onChange: (on: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Toggle on={value} onChange={onChange}>
      {children}
    </Toggle>
  );
}

interface ChecksProps<Value> {
  caption?: string;
  options: readonly Option<Value>[];
  value: readonly Value[] | undefined;
  onChange: (chosen: Value[]) => void;
}

/** Any number of a list's options. */
export function Checks<Value>({ caption, options, value, onChange }: ChecksProps<Value>): ReactNode {
  if (options.length === 0) return null;
  return (
    <>
      {caption && <Hint>{caption}</Hint>}
      <Wrap>
        {options.map((option, index) => (
          <Toggle
            key={index}
            on={value?.includes(option.value)}
            onChange={() => onChange(flipped(value, option.value))}
          >
            {option.label}
          </Toggle>
        ))}
      </Wrap>
    </>
  );
}
