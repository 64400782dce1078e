import type { Turn } from '../engine/turn';

const D66_ROWS = 36;

/** The number printed beside a D66 table's row: 11 for the first, 66 for the last. */
export function d66Number(index: number): number {
  return (Math.floor(index / 6) + 1) * 10 + (index % 6) + 1;
}

/**
 * Rolls on a table and reports the row. A table of 36 rows is a D66; any other has one die with a face
 * for each row. Rows that `rejects` turns down are rolled again.
 */
export function rollOn<Row extends string>(
  turn: Turn<unknown>,
  label: string,
  table: readonly Row[],
  rejects: (row: Row) => boolean = () => false,
): Row {
  const [sides, count] = table.length === D66_ROWS ? [6, 2] : [table.length, 1];
  const hasWayOut = !table.every(rejects);
  for (let again = false; ;) {
    const faces = turn.roll({
      id: 'table',
      label: again ? `${label}, again` : label,
      sides,
      count,
      again,
      readAs: count > 1 ? 'digits' : undefined,
    });
    const row = table[faces.reduce((index, face) => index * sides + face - 1, 0)];
    if (row === undefined) throw new RangeError(`${label} has no row for ${faces.join()}`);

    again = hasWayOut && rejects(row);
    const dice = faces.map((face) => ({ sides, face }));
    turn.events.push({ type: 'figure', label, value: row, dice, ...(again && { why: 'rolled again' }) });
    if (!again) return row;
  }
}

export function rollName(turn: Turn<unknown>, label: string, names: readonly string[]): string {
  return rollOn(turn, label, names, (name) => isOneOf(turn.command.takenNames ?? [], name));
}

export function isOneOf<Row extends string>(table: readonly Row[], name: unknown): name is Row {
  return table.some((row) => row === name);
}

/** A table with a row for each of these keys. */
export function rowsFor<Key extends string, Row>(
  keys: readonly Key[],
  row: (key: Key) => Row,
): Record<Key, Row>;
export function rowsFor(keys: readonly string[], row: (key: string) => unknown): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, row(key)]));
}
