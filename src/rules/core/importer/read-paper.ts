import { plainName, type BookEntry, type Fields } from '../book/entries';
import type { BookKind } from '../book/kind';
import type { Dice } from '../dice/dice';
import type { Command, Game } from '../engine/game';
import { isNone, quoted, Unreadable, wholeIn } from './cells';
import {
  SheetBuilder,
  type BuiltCharacter,
  type CharacterDraft,
  type DraftEntry,
  type FinalEntry,
} from './character';
import { goesBy } from './columns';
import { guessed, type ImportedFields } from './imported';
import type { ListField, Paper, PaperField, Written } from './paper';
import type { EntryOrCause } from './read-entry';
import { lineFit, readLine } from './read-line';

export const MOST_LINES = 200;

const linesOf = (text: string): string[] =>
  text.split(/[\r\n]/).flatMap((line) => (isNone(line.trim()) ? [] : line.trim()));

/** A line of a list, as an entry or with the reason why it is none. */
export type ListedLine = DraftEntry | { line: string; cause: string };

type BookIndex = Map<string, Fields>;

/** "4 flares" are the book's Flare. */
function lookUp(book: BookIndex, { id }: BookKind, name: string): Fields | undefined {
  const key = `${id} ${plainName(name)}`;
  return book.get(key) ?? book.get(key.replace(/s$/, ''));
}

function readAs(kind: BookKind, line: string, book: BookIndex): { read: EntryOrCause; base?: Fields } {
  // A name in the book may have commas and numbers of its own.
  const read = lookUp(book, kind, line) ? { kind, name: line, fields: {} } : readLine(kind, line);
  const found = 'cause' in read ? undefined : lookUp(book, kind, read.name);
  if (!found || 'cause' in read) return { read };
  const { quantity: _inTheBook, ...base } = found;
  return { read: { ...read, name: found.name }, base };
}

function gives(kind: BookKind, line: string, id: string): boolean {
  const read = readLine(kind, line);
  return 'fields' in read && id in read.fields;
}

function readListLine(
  field: ListField,
  line: string,
  book: BookIndex,
): { read: EntryOrCause; base?: Fields } {
  const isRewritten =
    field.bracketed && !lookUp(book, field.holds, line) && !gives(field.holds, line, field.bracketed);
  const own = readAs(
    field.holds,
    isRewritten ? line.replace(/\((\d+)\)/, `(${field.bracketed} $1)`) : line,
    book,
  );
  if (own.base) return own;
  // A scanner with "bonus +2" is still gear, though only a weapon can read that.
  const fit = lineFit(field.holds, line, true);
  const elsewhere = (field.neighbours ?? []).map((kind) => ({ ...readAs(kind, line, book), kind }));
  return elsewhere.find(({ kind, base }) => base !== undefined || lineFit(kind, line) >= fit + 1) ?? own;
}

/** "Air 4, Power 3" is two lines' worth, since each part has a name that is known to stand alone. */
function thingsOn({ holds, neighbours = [] }: ListField, line: string): string[] {
  const names = [holds, ...neighbours].flatMap(({ usualNames = [] }) => usualNames);
  const parts = line.split(/[,;]/).map((part) => part.trim());
  return parts.every((part) => /\d/.test(part) && goesBy(names, part.replace(/[x×]?\d+$/, '')))
    ? parts
    : [line];
}

/** A line that names an entry of the book takes its figures from there. */
export function readList(
  field: ListField & { label: string },
  text: string,
  book: readonly BookEntry[],
): ListedLine[] {
  const lines = linesOf(text).flatMap((line) => thingsOn(field, line));
  if (lines.length === 0) return [];
  if (lines.length > MOST_LINES)
    return [{ line: lines[MOST_LINES] ?? '', cause: `A list takes ${MOST_LINES} lines at a time.` }];
  const index = new Map(book.map(({ shelf, fields }) => [`${shelf} ${plainName(fields.name)}`, fields]));
  return lines.map((line, at) => {
    const { read, base } = readListLine(field, line, index);
    if ('cause' in read) return { line, ...read };
    const imported = { ...read, fields: { ...field.implies?.(read), ...read.fields } };
    const repeats = lines.slice(0, at).filter((earlier) => earlier === line).length;
    return { key: `${field.label} ${repeats} ${line}`, imported, base };
  });
}

function commandsFor(game: Game, sheet: unknown, field: PaperField, text: string): Command[] {
  if (field.kind === 'list') return [];
  if (field.kind === 'names') return field.commands(linesOf(text));
  if (field.kind === 'text' || field.kind === 'choice') return field.command ? [field.command(text)] : [];
  const { counter } = field;
  const { min, max, value } = game.counter(sheet, counter);
  const command = { type: 'adjust', counter, by: wholeIn(text, { min, max: Math.min(max, 1e9) }) - value };
  return command.by === 0 ? [] : [command];
}

/** What a box that was left alone has come to, where that is more than nothing. */
function skippedValue(game: Game, sheet: unknown, field: PaperField): string | undefined {
  if (field.kind === 'choice') return field.options[0];
  if (field.kind !== 'rating' && field.kind !== 'number') return undefined;
  const { value } = game.counter(sheet, field.counter);
  if (value === 0) return undefined;
  return field.kind === 'rating' ? field.steps[value - field.lowest] : String(value);
}

export interface PaperInput {
  written: Written;
  book: readonly BookEntry[];
  today: string;
  /** No score is rolled. These are for a rule that rolls as play begins. */
  dice: Dice;
}

/** Plays the page onto a new sheet, overruling creation's limits. */
function buildFromPaper(
  game: Game,
  paper: Paper,
  { written, today, dice }: PaperInput,
  entries: readonly FinalEntry[],
): BuiltCharacter {
  const builder = new SheetBuilder(game, paper.start?.() ?? game.blank(), dice);
  const fields = paper.sections.flatMap((section) => section.fields);
  const textOf = ({ label }: PaperField): string =>
    isNone(written[label]?.trim() ?? '') ? '' : (written[label]?.trim() ?? '');
  const fills = (field: PaperField): boolean => field.kind === 'number' && field.fills === true;

  function fillIn(field: PaperField): void {
    const full =
      field.kind === 'number' && field.fills && String(game.counter(builder.sheet, field.counter).max);
    const text = textOf(field) || full;
    if (!text) return;
    try {
      for (const command of commandsFor(game, builder.sheet, field, text)) builder.play(field.label, command);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      builder.problems.set(field.label, `${quoted(text)} ${error.message}.`);
    }
  }
  // What a number may be depends on the ratings, and how much Health there is on the talents too.
  fields.filter(({ kind }) => kind === 'rating').forEach(fillIn);
  fields.filter((field) => field.kind !== 'rating' && !fills(field)).forEach(fillIn);
  builder.sheet = structuredClone(builder.sheet);
  const { others = entries, facts, remarks = [] } = paper.place?.(builder.sheet, entries, written) ?? {};
  for (const entry of others) builder.add(entry);
  fields.filter(fills).forEach(fillIn);

  const skipped: ImportedFields = {};
  for (const field of fields.filter((each) => !textOf(each))) {
    const value = skippedValue(game, builder.sheet, field);
    if (value) Object.assign(skipped, guessed({ [field.label]: `${field.label} ${value}` }));
  }
  if (builder.problems.size === 0) builder.play('', paper.finish(today));
  return { sheet: builder.sheet, facts: { ...skipped, ...facts }, remarks, problems: builder.problems };
}

export function readPaper(game: Game, paper: Paper, input: PaperInput): CharacterDraft {
  const lists = paper.sections.flatMap(({ fields }) => fields).filter((field) => field.kind === 'list');
  const lines = lists.flatMap((field) =>
    readList(field, input.written[field.label] ?? '', input.book).map((line) => ({
      ...line,
      label: field.label,
    })),
  );
  const typed = lines.filter((line) => 'imported' in line);
  const isTyped = (kind: BookKind, name: string): boolean =>
    typed.some(
      ({ imported }) => imported.kind === kind && plainName(imported.name).split(' ')[0] === plainName(name),
    );
  const usual = (paper.usualEntries ?? [])
    .filter(({ kind, name }) => !isTyped(kind, name))
    .map((imported) => ({ key: `usual ${imported.name}`, imported }));
  const unreadable = lines.flatMap((line) =>
    'cause' in line ? [[line.label, `${quoted(line.line)}: ${line.cause}`] as const] : [],
  );
  return {
    entries: [...typed, ...usual],
    notes: '',
    build(entries) {
      const built = buildFromPaper(game, paper, input, entries);
      return { ...built, problems: new Map([...unreadable, ...built.problems]) };
    },
  };
}
