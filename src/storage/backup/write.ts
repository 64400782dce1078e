import type { Backup, FiledCharacter } from './format';

/** Pure ASCII, which no change of encoding can harm. */
function ascii(value: unknown): string {
  return JSON.stringify(value).replaceAll(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const lines = (rows: string[]): string => `[${rows.map((row) => `\n${row}`).join(',')}]`;

function characterText({ log, ...fields }: FiledCharacter): string {
  const rest = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${ascii(key)}: ${ascii(value)},\n`,
  );
  return `{\n${rest.join('')}"log": ${lines(log.map(ascii))}}`;
}

/** One field or log entry a line, so that a person can find their way in it. */
export function backupText({ format, formatVersion, characters, teammates }: Backup): string {
  return `{"format": ${ascii(format)}, "formatVersion": ${formatVersion},
"characters": ${lines(characters.map(characterText))},
"teammates": ${lines(teammates.map(ascii))}}\n`;
}
