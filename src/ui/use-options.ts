import { useState } from 'react';

/** A form's values, changed a few at a time. */
export function useOptions<Options extends object>(
  initial: Options,
): [Options, (change: Partial<Options>) => void] {
  const [options, setOptions] = useState(initial);
  return [options, (change) => setOptions((current) => ({ ...current, ...change }))];
}
