import { NAME_LENGTH, NOTE_LENGTH } from '../sheet/fields';
import { isNone, Unreadable } from './cells';
import { goesBy, NAME, NOTE, QUANTITY_COLUMN, type Column } from './columns';
import type { Fields } from './entries';
import type { Shelf } from './shelf';

export interface Cell {
  column: Column;
  /** As the player wrote it. */
  heading: string;
  text: string;
}

export type Read = { fields: Fields } | { cause: string };

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;

/** A column that the game has no field for is kept in the note, under its heading. */
function fieldsIn({ column, heading, text }: Cell): Record<string, unknown> {
  const isForeign = column === NOTE && heading !== '' && !goesBy(NOTE.headings, heading) && !isNone(text);
  try {
    return column.read(isForeign ? `${heading}: ${text}` : text);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(`${heading || column.headings[0]} ${quoted(text)} ${error.message}.`);
  }
}

export function readCells(cells: readonly Cell[]): Record<string, unknown>[] | { cause: string } {
  try {
    return cells.map(fieldsIn);
  } catch (error) {
    if (error instanceof Unreadable) return { cause: error.message };
    throw error;
  }
}

/** Makes an entry of a row's cells. */
export function readEntry(shelf: Shelf, cells: readonly Cell[]): Read {
  const parts = readCells(cells);
  if ('cause' in parts) return parts;
  const name = (cells.find(({ column }) => column === NAME)?.text ?? '').replaceAll(/\s+/g, ' ');
  const notes = parts.flatMap(({ note }) => (typeof note === 'string' ? note : []));
  const note = notes.filter(Boolean).join('\n');
  const fields: Fields = Object.assign({}, ...parts, { name }, notes.length > 0 && { note });
  if (isNone(name)) return { cause: 'It has no name.' };
  if (name.length > NAME_LENGTH) return { cause: `Its name is longer than ${NAME_LENGTH} characters.` };
  if (note.length > NOTE_LENGTH)
    return { cause: `Its note is longer than ${NOTE_LENGTH.toLocaleString('en')} characters.` };
  const objection = shelf.objection?.(fields);
  if (objection) return { cause: objection };
  return shelf.copyOf(fields) ? { fields } : { cause: 'Its figures do not fit on a sheet.' };
}

/** "4x4 truck" and "Box4" have no quantity, since a space has to set it off from the name. */
const COUNT_FIRST = /^(?<count>\d+)\s*(?:x\s|×)\s*(?<name>\S.*)$|^[x×](?<count2>\d+)\s+(?<name2>\S.*)$/i;
const COUNT_LAST =
  /^(?<name>.*\S)(?:\s\(?[x×]|×)\s*(?<count>\d+)\)?$|^(?<name2>.*\S)\s\((?<count2>\d+)\s*[x×]\)$/i;

function counted(text: string): { name: string; count?: string } {
  const { name, name2, count, count2 } = (COUNT_FIRST.exec(text) ?? COUNT_LAST.exec(text))?.groups ?? {};
  return { name: name ?? name2 ?? text, count: count ?? count2 };
}

export const hasQuantity = (line: string): boolean => counted(line.trim()).count !== undefined;

/** A part of a typed line: "damage 2", "full auto", "Agility −1", or else a note. */
function cellOf({ columns }: Shelf, part: string): Cell {
  const words = part.split(/\s+/);
  const own = columns.filter((column) => column !== NAME && column !== NOTE);
  const modifiers = own.find(({ id }) => id === 'modifiers');
  for (let length = Math.min(3, words.length); length > 0; length -= 1) {
    const [heading, text] = [words.slice(0, length).join(' '), words.slice(length).join(' ')];
    const column = own.find(({ headings }) => goesBy(headings, heading));
    if (column && (text || column.isFlag))
      return { column, heading: heading.replace(/:$/, ''), text: text || 'yes' };
  }
  const isModifier = modifiers && /(?:^|\s)[+\p{Pd}−]\d/u.test(part);
  return { column: isModifier ? modifiers : NOTE, heading: '', text: part };
}

/** Reads one line of a list: "Rope x2", or "2 × Flare, weight ¼, Observation +1". */
export function readLine(shelf: Shelf, line: string): Read {
  if (line.length > NAME_LENGTH + NOTE_LENGTH) return { cause: 'It is too long.' };
  const parts = line
    .replace(/^\s*(?:[-*•–]\s+|\d+[.)]\s+)/, '')
    .split(/[;\t]|(?<!\d),|,(?!\d)/)
    // A quantity that is a part of its own gets a dash for a name.
    .map((part) =>
      counted(
        part
          .replaceAll(/\s+/g, ' ')
          .trim()
          .replace(/^(?=[x×] ?\d+$)/i, '- '),
      ),
    );
  const [count, another] = parts.flatMap((part) => part.count ?? []);
  if (another) return { cause: 'It gives two quantities.' };

  const [name = '', ...rest] = parts.map((part) => part.name);
  const cells = rest.filter((part) => !isNone(part)).map((part) => cellOf(shelf, part));
  const modifiers = cells.filter(({ column }) => column.id === 'modifiers');
  const merged = modifiers
    .slice(0, 1)
    .map((cell) => ({ ...cell, text: modifiers.map(({ text }) => text).join('; ') }));
  return readEntry(shelf, [
    { column: NAME, heading: '', text: name },
    ...cells.filter((cell) => !modifiers.includes(cell)),
    ...merged,
    ...(count ? [{ column: QUANTITY_COLUMN, heading: '', text: count }] : []),
  ]);
}
