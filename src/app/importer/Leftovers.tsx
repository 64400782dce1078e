import type { ReactNode } from 'react';
import { Hint, Section } from '../../ui/layout/Layout';
import { Lines } from './Lines';

export function Leftovers({ lines, keptIn }: { lines: readonly string[]; keptIn: string }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Section title="With no place here">
      <Hint>These are kept in {keptIn}.</Hint>
      <Lines lines={lines} />
    </Section>
  );
}
