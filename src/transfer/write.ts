import type { Backup, FiledCharacter } from './format';

/** Pure ASCII, which no change of encoding can harm. */
function ascii(value: unknown): string {
  return JSON.stringify(value).replaceAll(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function* listOf<Row>(rows: readonly Row[], write: (row: Row) => Iterable<string>): Generator<string> {
  yield '[';
  for (const [index, row] of rows.entries()) {
    yield index > 0 ? ',\n' : '\n';
    yield* write(row);
  }
  yield ']';
}

const line = (value: unknown): string[] => [ascii(value)];

/**
 * The text of a backup, piece by piece. It has one field or log entry a line, so that a person can find their way
 * in it. `onEntry` is called for each log entry.
 */
export function* backupPieces(
  { format, formatVersion, characters, teammates }: Backup,
  onEntry?: () => void,
): Generator<string> {
  function* character({ log, ...fields }: FiledCharacter): Generator<string> {
    yield '{\n';
    for (const [key, value] of Object.entries(fields))
      if (value !== undefined) yield `${ascii(key)}: ${ascii(value)},\n`;
    yield '"log": ';
    yield* listOf(log, (entry) => {
      onEntry?.();
      return line(entry);
    });
    yield '}';
  }
  yield `{"format": ${ascii(format)}, "formatVersion": ${formatVersion},\n"characters": `;
  yield* listOf(characters, character);
  yield ',\n"teammates": ';
  yield* listOf(teammates, line);
  yield '}\n';
}

export function backupText(backup: Backup): string {
  return [...backupPieces(backup)].join('');
}
