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
