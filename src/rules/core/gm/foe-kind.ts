import * as v from 'valibot';
import type { Fields } from '../book/entries';
import type { BookKind } from '../book/kind';
import { isNone, unreadable, wholeIn, yesIn } from '../importer/cells';
import { NAME, NOTE, optionIn, textColumn, type Column } from '../importer/columns';
import { given, guessed, type ImportedFields } from '../importer/imported';
import { longText, NOTE_LENGTH, shortText } from '../sheet/fields';
import { signed } from '../sheet/numbers';
import { fits, isUnused, valuesOf, type Figure, type Values } from './figures';
import type { GmRules } from './gm-rules';
import type { Foe } from './sheet';

export const FOES = 'foes';

function readFigure(id: string, figure: Figure, cell: string): ImportedFields {
  const { options, isFlag, usual } = figure;
  if (isFlag) return given({ [id]: Number(yesIn(cell)) });
  if (isNone(cell)) return fits(figure, 0) ? given({ [id]: 0 }) : guessed({ [id]: usual });
  if (!options) return given({ [id]: wholeIn(cell, figure) });
  const label = optionIn(
    cell.replace(/^(?=\d)/, options[0]?.label.startsWith('d') ? 'd' : ''),
    options.map((option) => option.label),
  );
  return given({
    [id]: options.find((option) => option.label === label)?.value ?? unreadable('cannot be read'),
  });
}

function showFigure({ label, options, isFlag, isSigned, usual }: Figure, value: number): string | false {
  // A label may go on to explain itself, as "Rate of fire, or 0 if it is no gun" does.
  const [name = label] = label.split(', or ');
  if (value === 0 && (isFlag || usual === 0)) return false;
  if (isFlag) return name;
  return `${name} ${options?.find((option) => option.value === value)?.label ?? (isSigned ? signed(value) : value)}`;
}

/** A foe's entry in the book, where each figure is a field of its own. */
export function fieldsOfFoe({ figures }: GmRules, { name, note, table, figures: values }: Foe): Fields {
  const kept = Object.entries(valuesOf(figures, values)).filter(([id]) => !figures[id]?.isPassing);
  return { ...Object.fromEntries(kept), name, note, ...(table && { table }) };
}

export function figuresIn({ figures }: GmRules, fields: Fields): Values {
  return Object.fromEntries(
    Object.keys(figures).flatMap((id) => (typeof fields[id] === 'number' ? [[id, fields[id]]] : [])),
  );
}

/** The kind of entry that the GM's screen adds foes from. */
export function foeKind(gmRules: GmRules): BookKind {
  const figures = Object.entries(gmRules.figures).filter(([, { isPassing }]) => !isPassing);
  const columns = figures.map(([id, figure]): Column => ({
    id,
    headings: [figure.label, ...(figure.headings ?? [])],
    isFlag: figure.isFlag,
    read: (cell) => readFigure(id, figure, cell),
    show: (entry) => showFigure(figure, Number(entry[id])),
  }));
  return {
    id: FOES,
    title: 'Foes',
    nouns: ['Foe', 'Enemy', 'NPC', 'Creature', 'Monster', 'Opponent'],
    columns: [NAME, ...columns, textColumn('table', ['Rollable table', 'Table', 'Attack table']), NOTE],
    longestNote: NOTE_LENGTH,
    isForGm: true,
    unusedColumns: (entry) => figures.flatMap(([id, figure]) => (isUnused(figure, entry) ? id : [])),
    copyOf(fields) {
      const { name, note = '', table } = fields;
      const isSound = ([id, figure]: [string, Figure]): boolean => {
        const value = fields[id] ?? figure.usual;
        return typeof value === 'number' && Number.isInteger(value) && fits(figure, value);
      };
      if (!name || !v.is(longText, note) || !figures.every(isSound)) return null;
      const values = valuesOf(gmRules.figures, figuresIn(gmRules, fields));
      return {
        entry: { ...values, name, note, ...(v.is(shortText, table) && table && { table }) },
        command: (options) => ({
          type: 'addFoes',
          name,
          note,
          figures: values,
          ...(v.is(shortText, table) && { table }),
          ...options,
        }),
      };
    },
  };
}
