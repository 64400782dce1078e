import { useEffect, type ReactNode } from 'react';
import type { Aimed } from '../../../rules/core/table/to-gm';
import { Table, useAtTable } from '../table/later';

/** At a table whose GM shows foes, the choice of which to attack. */
export function Target({
  value,
  onChange,
}: {
  value: Aimed['foe'];
  onChange: (foe: Aimed['foe']) => void;
}): ReactNode {
  const atTable = useAtTable();
  // A tray may remember a foe of a table that the character has left.
  useEffect(() => void (value && !atTable && onChange(undefined)));
  return atTable && <Table.FoeChoice value={value} onChange={onChange} />;
}

/** Names the foe in a tray's subtitle. Its figures show only before the roll, which may change them. */
export function targetText({ name, guard, harm }: NonNullable<Aimed['foe']>, withFigures: boolean): string {
  if (!withFigures) return name;
  return `${name}: ${[guard?.text, harm].filter(Boolean).join(' · ') || 'figures hidden'}`;
}
