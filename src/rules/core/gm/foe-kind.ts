import * as v from 'valibot';
import { isNone, wholeIn, yesIn, unreadable } from '../importer/cells';
import { NAME, NOTE, optionIn, type Column } from '../importer/columns';
import type { Fields } from '../book/entries';
import type { BookKind } from '../book/kind';
import { longText } from '../sheet/fields';
import { fits, valuesOf, type Figure, type Values } from './figures';
import type { Referee } from './referee';
import type { Foe } from './sheet';

export const FOES = 'foes';

function valueIn(cell: string, figure: Figure): number {
  const { options, isFlag, usual } = figure;
  if (isFlag) return Number(yesIn(cell));
  if (isNone(cell)) return fits(figure, 0) ? 0 : usual;
  if (!options) return wholeIn(cell, figure);
  const label = optionIn(
    cell.replace(/^(?=\d)/, options[0]?.label.startsWith('d') ? 'd' : ''),
    options.map((option) => option.label),
  );
  return options.find((option) => option.label === label)?.value ?? unreadable('cannot be read');
}

/** A foe's entry in the book, where each figure is a field of its own. */
export function fieldsOfFoe({ figures }: Referee, { name, note, figures: values }: Foe): Fields {
  const kept = Object.entries(valuesOf(figures, values)).filter(([id]) => !figures[id]?.isPassing);
  return { ...Object.fromEntries(kept), name, note };
}

export function figuresIn({ figures }: Referee, fields: Fields): Values {
  return Object.fromEntries(
    Object.keys(figures).flatMap((id) => (typeof fields[id] === 'number' ? [[id, fields[id]]] : [])),
  );
}

/** The shelf of a game's book that the GM's screen adds foes from. */
export function foeKind(referee: Referee): BookKind {
  const figures = Object.entries(referee.figures).filter(([, { isPassing }]) => !isPassing);
  const columns = figures.map(([id, figure]): Column => ({
    id,
    headings: [figure.label, ...(figure.headings ?? [])],
    isFlag: figure.isFlag,
    read: (cell) => ({ [id]: valueIn(cell, figure) }),
  }));
  return {
    id: FOES,
    title: 'Foes',
    nouns: ['Foe', 'Enemy', 'NPC', 'Creature', 'Monster', 'Opponent'],
    columns: [NAME, ...columns, NOTE],
    isForGm: true,
    copyOf(fields) {
      const { name, note = '' } = fields;
      const isSound = ([id, figure]: [string, Figure]): boolean => {
        const value = fields[id] ?? figure.usual;
        return typeof value === 'number' && Number.isInteger(value) && fits(figure, value);
      };
      if (!name || !v.is(longText, note) || !figures.every(isSound)) return null;
      const values = valuesOf(referee.figures, figuresIn(referee, fields));
      const sizes = referee.tracks.map(({ of }) => `${referee.figures[of]?.label} ${values[of]}`);
      return {
        guessed: [],
        detail: [...sizes, ...referee.line({ figures: values, state: {} })].filter(Boolean).join(' · '),
        command: (options) => ({ type: 'addFoes', name, note, figures: values, ...options }),
      };
    },
  };
}
