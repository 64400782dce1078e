import type { Dice } from '../dice/dice';
import { renaming } from '../engine/common-moves';
import type { Command, Game } from '../engine/game';
import { NAME_LENGTH, NOTE_LENGTH } from '../sheet/fields';
import { isNone, Unreadable, wholeIn } from './cells';
import { plainName, type Fields, type BookEntry } from '../book/entries';
import { quoted, type Read } from './read-entry';
import { readLine } from './read-line';
import type { BookKind } from '../book/kind';

export interface RatingField {
  kind: 'rating';
  counter: string;
  /** What each value is called, from `lowest` up. */
  steps: readonly string[];
  lowest: number;
}

export interface ListField {
  kind: 'list';
  shelf: BookKind;
  example: string;
  /** Fields that a line has unless it, or the book, says otherwise. */
  usually?: object;
  /** The options of the command that adds one. */
  options?: object;
  /** For a game that keeps each thing apart, with no quantity: those that a new sheet has, which are not added again. */
  issued?: readonly string[];
}

/** A box on the paper sheet. What the player has put in it is kept as text, under its label. */
export type PaperField = { label: string; hint?: string } & (
  | RatingField
  | ListField
  /** One that `fills` is at its maximum if it is left empty. */
  | { kind: 'number'; counter: string; fills?: boolean }
  | { kind: 'text'; most: number; lines?: number; command(text: string): Command }
  | { kind: 'choice'; options: readonly string[]; command(option: string): Command }
  /** One name a line. */
  | { kind: 'names'; commands(names: string[]): Command[] }
);

export interface Paper {
  sections: readonly { title: string; fields: readonly PaperField[] }[];
  finish(today: string): Command;
}

export type Written = Readonly<Record<string, string>>;

export function nameField(label: string = 'Name'): PaperField {
  return { kind: 'text', label, most: NAME_LENGTH, command: renaming };
}

export function profileFields(fields: readonly string[]): PaperField[] {
  return fields.map((field) => ({
    kind: 'text',
    label: field,
    most: NOTE_LENGTH,
    lines: 1,
    command: (text) => ({ type: 'write', field, text }),
  }));
}

export function ratingFields(
  counters: readonly string[],
  steps: readonly string[],
  lowest: number,
): PaperField[] {
  return counters.map((counter) => ({ kind: 'rating', label: counter, counter, steps, lowest }));
}

export function numberFields(counters: readonly string[]): PaperField[] {
  return counters.map((counter) => ({ kind: 'number', label: counter, counter }));
}

export function stepsFrom(
  lowest: number,
  highest: number,
  text: (value: number) => string = String,
): string[] {
  return Array.from({ length: highest - lowest + 1 }, (_, index) => text(lowest + index));
}

export const MOST_LINES = 200;

const linesOf = (text: string): string[] =>
  text.split(/[\r\n]/).flatMap((line) => (isNone(line.trim()) ? [] : line.trim()));

/** `unread` is what the line says that is no figure of the game's, which becomes its note. */
export type ListedLine = { line: string } & (
  { fields: Fields; fromBook: boolean; unread: string } | { cause: string }
);

/** A line that names an entry of the book takes its figures from there. */
export function readList(
  { shelf, usually }: ListField,
  text: string,
  book: readonly BookEntry[],
): ListedLine[] {
  const lines = linesOf(text);
  if (lines.length > MOST_LINES)
    return [{ line: lines[MOST_LINES] ?? '', cause: `A list takes ${MOST_LINES} lines at a time.` }];
  const shelved = lines.length > 0 ? book.filter((entry) => entry.shelf === shelf.id) : [];
  const known = new Map(shelved.map(({ fields }) => [plainName(fields.name), fields]));
  return lines.map((line) => {
    const whole = known.get(plainName(line));
    const read: Read = whole ? { fields: { name: whole.name } } : readLine(shelf, line);
    if ('cause' in read) return { line, ...read };
    const base = known.get(plainName(read.fields.name));
    const fields = { ...usually, ...base, quantity: 1, ...read.fields, name: (base ?? read.fields).name };
    const { note } = read.fields;
    return { line, fields, fromBook: base !== undefined, unread: typeof note === 'string' ? note : '' };
  });
}

function listCommands(field: ListField, text: string, book: readonly BookEntry[]): Command[] {
  const { shelf, options, issued = [] } = field;
  return readList(field, text, book).flatMap((read) => {
    if ('cause' in read) throw new Unreadable(`${quoted(read.line)}: ${read.cause}`);
    const { fields } = read;
    const copy = shelf.copyOf(fields);
    if (!copy) throw new Unreadable(`${quoted(read.line)} cannot be put on a sheet.`);
    const had = issued.filter((name) => plainName(name) === plainName(fields.name)).length;
    const times = field.issued ? Number(fields.quantity) - had : 1;
    return Array.from({ length: times }, () => copy.command(options));
  });
}

function commandsFor(
  game: Game,
  sheet: unknown,
  field: PaperField,
  text: string,
  book: readonly BookEntry[],
): Command[] {
  if (field.kind === 'list') return listCommands(field, text, book);
  if (field.kind === 'names') return field.commands(linesOf(text));
  if (field.kind === 'text' || field.kind === 'choice') return [field.command(text)];
  const { counter } = field;
  const reading = game.counter(sheet, counter);
  try {
    const by = wholeIn(text, { min: reading.min, max: Math.min(reading.max, 1e9) }) - reading.value;
    const command = { type: 'adjust', counter, by };
    return by === 0 ? [] : [command];
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${quoted(text)} ${error.message}.`) : error;
  }
}

export interface Copying {
  written: Written;
  book: readonly BookEntry[];
  today: string;
  /** No score is rolled. These are for a rule that rolls as play begins. */
  dice: Dice;
}

/** Plays the page onto a blank sheet, overruling creation's limits. `problems` holds causes by label, and under '' for the whole. */
export function copyIn(
  game: Game,
  paper: Paper,
  { written, book, today, dice }: Copying,
): { sheet: unknown; problems: Map<string, string> } {
  let sheet = game.blank();
  const problems = new Map<string, string>();
  function play(label: string, commands: () => Command[]): void {
    try {
      for (const command of commands()) {
        const outcome = game.play(sheet, { ...command, anyway: true }, dice);
        if (outcome.kind === 'refused') throw new Unreadable(outcome.reason);
        if (outcome.kind === 'played') sheet = outcome.sheet;
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.set(label, error.message);
    }
  }
  const fields = paper.sections.flatMap((section) => section.fields);
  // What a number may be depends on the ratings, wherever the page has them.
  for (const field of fields.toSorted((a, b) => Number(b.kind === 'rating') - Number(a.kind === 'rating'))) {
    const isFull = field.kind === 'number' && field.fills;
    const text = written[field.label]?.trim() || (isFull && String(game.counter(sheet, field.counter).max));
    if (text && !isNone(text)) play(field.label, () => commandsFor(game, sheet, field, text, book));
  }
  if (problems.size === 0) play('', () => [paper.finish(today)]);
  return { sheet, problems };
}
