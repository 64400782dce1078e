import type { ReactNode } from 'react';
import { Field } from '../../ui/Field';
import { usePapers } from './session';

export function Notes(): ReactNode {
  const { notes, write } = usePapers();
  return <Field label="Notes" lines={6} value={notes} onChange={write} placeholder="Saved as you type" />;
}
