import type { HasClocks } from '../sheet/clocks';
import { countedName, modifierText, type Entry } from '../sheet/entries';

/** A sheet as it goes on paper, in terms that know no game. The name and status come from its summary. */
export interface Printout {
  /** The numbers that are printed large, with room to pencil in new ones. */
  figures: { label: string; value: string }[];
  sections: PrintedSection[];
}

/** A section with no lines is not printed. */
export interface PrintedSection {
  title: string;
  lines: PrintedLine[];
}

export interface PrintedLine {
  label: string;
  text?: string;
}

/** A few words about something, or a blank where there is nothing to say. */
export type Fact = string | false | null | undefined;

export function printedFigures(values: Record<string, string | number>): Printout['figures'] {
  return Object.entries(values).map(([label, value]) => ({ label, value: String(value) }));
}

export function line(label: string, ...facts: Fact[]): PrintedLine {
  return { label, text: facts.filter(Boolean).join(' · ') };
}

/** A line for each label that has something to say. */
export function factLines(facts: Record<string, Fact | Fact[]>): PrintedLine[] {
  return Object.entries(facts)
    .map(([label, said]) => line(label, ...[said].flat()))
    .filter(({ text }) => text);
}

/** A line for each of these that holds, such as a condition. */
export function flagLines(...labels: Fact[]): PrintedLine[] {
  return labels.flatMap((label) => (label ? { label } : []));
}

/** An empty field keeps its line, to be filled in with a pencil. */
export function profileLines<Field extends string>(
  fields: readonly Field[],
  profile: Partial<Record<Field, string>>,
): PrintedLine[] {
  return fields.map((field) => line(field, profile[field]));
}

/** Each entry's own facts, then its modifiers and its note. */
export function entryLines<T extends Entry>(
  entries: readonly T[],
  facts: (entry: T) => Fact[],
): PrintedLine[] {
  return entries.map((entry) => {
    const modifiers = entry.modifiers.map(
      (each) => `${modifierText(each)}, ${each.always ? 'always' : 'when it fits'}`,
    );
    return line(countedName(entry), ...facts(entry), ...modifiers, entry.note);
  });
}

/** The rolls and choices that the sheet is waiting for. */
export function owedSection(lines: PrintedLine[]): PrintedSection {
  return { title: 'Still to settle', lines };
}

export function clockSection({ clocks }: HasClocks): PrintedSection {
  return {
    title: 'Clocks',
    lines: clocks.map(({ name, filled, segments, danger }) =>
      line(name, `${filled} of ${segments}`, danger && 'danger'),
    ),
  };
}
