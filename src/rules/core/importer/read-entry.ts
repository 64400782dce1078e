import { dequal } from 'dequal/lite';
import type { BookKind } from '../book/kind';
import { DESCRIPTION_LENGTH, NAME_LENGTH } from '../sheet/fields';
import { isNone, quoted, Unreadable } from './cells';
import { goesBy, isExactly, NAME, NOTE, type Column } from './columns';
import {
  assumed,
  given,
  guessed,
  unread,
  unreadIn,
  valuesIn,
  type ImportedEntry,
  type ImportedField,
  type ImportedFields,
} from './imported';
import { SIGNED_NUMBER } from './modifier-text';

export interface Cell {
  column: Column;
  /** As the player wrote it. */
  heading: string;
  text: string;
  /** Words that go in the entry's note, besides the figure. */
  note?: string;
}

/** A row or a line makes an entry, or has a reason why it makes none. */
export type EntryOrCause = ImportedEntry | { cause: string };

/** The fields that a column makes of some text, or why it cannot. */
function attempt(column: Column, text: string): ImportedFields | string {
  try {
    return column.read(text);
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

export function canRead(column: Column, text: string): boolean {
  const fields = attempt(column, text);
  return typeof fields !== 'string' && unreadIn(fields).length === 0;
}

const withHeading = ({ heading, text }: Cell): string => (heading ? `${heading}: ${text}` : text);
const labelled = ({ column, heading, text }: Cell): string =>
  `${heading || column.headings[0]} ${quoted(text)}`;

/** No game counts weight or distance in these. */
const OTHER_UNIT = /\((?:in )?(kgs?|g|lbs?|pounds|k?m|met(?:er|re)s|ft|feet|yds?|yards)\.?\)\s*$/i;

function readCell(cell: Cell): ImportedFields {
  const { column, heading, text } = cell;
  const fields = attempt(column, text);
  const [, unit] = OTHER_UNIT.exec(heading) ?? [];
  if (unit && typeof fields !== 'string' && /[1-9¼½¾]/.test(text) && unreadIn(fields).length === 0)
    return assumed(valuesIn(fields), { why: `it was in ${unit}, which this game does not count in` });
  const question = heading === '' && column.doubtsBare?.(text);
  if (question && typeof fields !== 'string') return assumed(valuesIn(fields), { question });
  if (typeof fields !== 'string')
    return text === '' ? guessed(valuesIn(fields)) : { ...given({ note: cell.note }), ...fields };
  // Tables qualify a figure with a footnote or an aside, as in "2*" and "3 (blast 9)".
  const [, figure = ''] = /^([^(*†]+?)\s*(?:\([^()]*\)|[*†]+)$/.exec(text) ?? [];
  const plain = figure && attempt(column, figure);
  if (typeof plain !== 'string')
    return { ...assumed(valuesIn(plain)), ...given({ note: withHeading(cell) }) };
  return unread(withHeading(cell), `${labelled(cell)} ${fields}.`, column.id);
}

/** Reads one value of a file that is no spreadsheet, as a cell of this column would be read. */
export function readField(column: Column, text: string): ImportedFields {
  return readCell({ column, heading: column.headings[0], text });
}

/** A phrase that is longer than this is prose, whatever numbers it has. */
const LONGEST_MODIFIER = 80;
const phrasesOf = (text: string): string[] =>
  text.split(/[;\n]|[.,](?!\d)/).flatMap((phrase) => phrase.trim() || []);

/** The flags that a comment names, each as a phrase of its own: "Armor piercing, full auto." Prose about one is not that. */
export function flagsIn({ columns }: BookKind, text: string): { fields: ImportedFields; rest: string[] } {
  const flags = columns.filter(({ isFlag, isState }) => isFlag && !isState);
  const [fields, rest]: [ImportedFields, string[]] = [{}, []];
  for (const phrase of phrasesOf(text)) {
    const named = phrase
      .split(/ and | & /i)
      .map((part) => flags.find((flag) => isExactly(flag.headings, part)));
    if (named.includes(undefined)) rest.push(phrase);
    else for (const flag of named) Object.assign(fields, flag?.read('yes'));
  }
  return { fields, rest };
}

/** Tables keep features and modifiers under Comment or Effect. Text that says nothing more needs no note. */
function readNote(kind: BookKind, cell: Cell): ImportedFields {
  if (isNone(cell.text)) return {};
  const { fields, rest } = flagsIn(kind, cell.text);
  const column = kind.columns.find(({ id }) => id === 'modifiers');
  const likely = rest.filter(
    (phrase, index) =>
      phrase.length <= LONGEST_MODIFIER &&
      column?.takesBare?.(phrase, SIGNED_NUMBER.test(rest[index - 1] ?? '') ? column : undefined),
  );
  const read = column && likely.length > 0 ? attempt(column, likely.join('; ')) : {};
  const { modifiers, ...leftOver } = typeof read === 'string' ? unread(cell.text, read) : read;
  const isAllRead = likely.length === rest.length && Object.keys(leftOver).length === 0;
  const isForeign = !goesBy(NOTE.headings, cell.heading);
  const note = isForeign ? withHeading(cell) : cell.text;
  const saysSomething = modifiers !== undefined || Object.keys(fields).length > 0;
  return {
    ...fields,
    ...(modifiers && { modifiers }),
    ...given({ note: isAllRead && saysSomething ? undefined : note }),
  };
}

/** Whether a note names any of a kind's flags or modifiers. */
export function hasFiguresIn(kind: BookKind, text: string): boolean {
  return Object.keys(readNote(kind, { column: NOTE, heading: '', text })).some((id) => id !== 'note');
}

/** Which of two cells that set one field wins: a blank loses to a dash, a dash to a guess, and a guess to a figure. */
function strengthOf({ text }: Cell, field: ImportedField): number {
  if (text === '') return 0;
  if (isNone(text)) return 1;
  return field.source === 'given' ? 3 : 2;
}

/** Puts the cells' fields together. Notes and lists add up, and a second figure for one field is not read. */
function combine(kind: BookKind, cells: readonly Cell[]): ImportedFields {
  const fields: ImportedFields = {};
  const strengths = new Map<string, number>();
  const sources = new Map<string, Cell>();
  for (const cell of cells) {
    const read = cell.column === NOTE ? readNote(kind, cell) : readCell(cell);
    for (const [id, field] of Object.entries(read)) {
      const [earlier, strength, held = -1] = [fields[id], strengthOf(cell, field), strengths.get(id)];
      if (field.source === 'unread') {
        const isFree = earlier === undefined || held < 2;
        fields[isFree ? id : `unread ${field.text}`] = field;
        if (isFree) strengths.set(id, 2);
        continue;
      }
      if (earlier?.source === 'unread') {
        if (strength < 2) continue;
        fields[`unread ${earlier.text}`] = earlier;
      } else if (earlier && Math.min(strength, held) > 1 && !dequal(earlier.value, field.value)) {
        const [first, second] = [earlier.value, field.value];
        if (id === 'note' || (Array.isArray(first) && Array.isArray(second))) {
          const value = id === 'note' ? `${first}\n${second}` : [...new Set([first, second].flat())];
          fields[id] = { source: 'given', value };
          continue;
        }
        if (strength === held)
          Object.assign(
            fields,
            unread(withHeading(cell), `${labelled(cell)} disagrees with what comes before it.`),
          );
        const [weaker, itsCell] = strength < held ? [field, cell] : [earlier, sources.get(id)];
        if (strength !== held && itsCell && weaker.source === 'assumed' && !weaker.fillsGap)
          Object.assign(
            fields,
            unread(withHeading(itsCell), `${labelled(itsCell)} disagrees with another figure.`),
          );
      }
      if (strength <= held && earlier?.source !== 'unread') continue;
      fields[id] = field;
      strengths.set(id, strength);
      sources.set(id, cell);
    }
  }
  return fields;
}

/** Makes an entry of a row's cells. */
export function readEntry(kind: BookKind, cells: readonly Cell[]): EntryOrCause {
  const name = (cells.find(({ column }) => column === NAME)?.text ?? '').replaceAll(/\s+/g, ' ');
  if (isNone(name)) return { cause: 'It has no name.' };
  if (name.length > NAME_LENGTH) return { cause: `Its name is longer than ${NAME_LENGTH} characters.` };
  if (cells.some(({ text }) => text.length > DESCRIPTION_LENGTH))
    return { cause: `It has a cell of more than ${DESCRIPTION_LENGTH.toLocaleString('en')} characters.` };
  return { kind, name, fields: combine(kind, cells) };
}
