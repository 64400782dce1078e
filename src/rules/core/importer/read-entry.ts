import { NAME_LENGTH, NOTE_LENGTH } from '../sheet/fields';
import { isNone, Unreadable } from './cells';
import { goesBy, NAME, NOTE, type Column } from './columns';
import type { Fields } from '../book/entries';
import type { BookKind } from '../book/kind';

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
export function readEntry(shelf: BookKind, cells: readonly Cell[]): Read {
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
