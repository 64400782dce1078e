import { NAME_LENGTH, NOTE_LENGTH } from '../sheet/fields';
import { counted } from '../text/counted';
import { isNone } from './cells';
import { goesBy, NAME, NOTE, QUANTITY_COLUMN, type Column } from './columns';
import { quoted, readCells, readEntry, type Cell, type Read } from './read-entry';
import type { BookKind } from '../book/kind';

const SEPARATOR = /[;\t]|(?<!\d),|,(?!\d)/;
const SIZE_OR_COUNT = /(?:^|\s)(\d[\d.]*) [x×] (\d+)(?:\s|$)/i;

export const hasQuantity = (line: string): boolean => counted(line.trim()).count !== undefined;

const fieldsOf = ({ columns }: BookKind): Column[] =>
  columns.filter((column) => column !== NAME && column !== NOTE);
const reads = (column: Column, text: string): boolean =>
  !('cause' in readCells([{ column, heading: '', text }]));

/** "damage 2", "2 reloads" or "full auto". */
function headedCell(shelf: BookKind, part: string): Cell | undefined {
  const words = part.split(' ');
  const headed = (heading: string): Column | undefined =>
    fieldsOf(shelf).find(({ headings }) => goesBy(headings, heading));
  for (let length = Math.min(3, words.length); length > 0; length -= 1) {
    const [heading, text] = [words.slice(0, length).join(' '), words.slice(length).join(' ')];
    const column = headed(heading);
    if (column && (text || column.isFlag))
      return { column, heading: heading.replace(/:$/, ''), text: text || 'yes' };
  }
  const [text = '', ...rest] = words;
  // "1 mag" counts, as "2 mags" does.
  const column =
    (text === '1' && headed(`${rest.join(' ')}s`)) || (/^\W?\d/.test(text) && headed(rest.join(' ')));
  return column && reads(column, text) ? { column, heading: rest.join(' '), text } : undefined;
}

/** "Agility −1", or a word that only one field takes, as "long" and "d8" are. */
function bareCell(shelf: BookKind, text: string): Cell | undefined {
  const own = fieldsOf(shelf);
  const modifiers = own.find(({ id }) => id === 'modifiers');
  const choices = own.filter((column) => !column.isFlag && reads(column, text) && !reads(column, 'anything'));
  const column =
    (/^\W\d$/.test(text) && own.find(({ id }) => id === 'bonus')) ||
    (/^(?:\p{L}{4,}|d\d+)$/iu.test(text) && choices[0]) ||
    (/(?:^|\s)[+\p{Pd}−]\d/u.test(text) && modifiers) ||
    // "Agility-1" is a modifier, and "AK-74" is not.
    (/[+\p{Pd}−]\d/u.test(text) && modifiers && reads(modifiers, text) && modifiers);
  return column ? { column, heading: '', text } : undefined;
}

function cellOf(shelf: BookKind, text: string): Cell {
  return headedCell(shelf, text) ?? bareCell(shelf, text) ?? { column: NOTE, heading: '', text };
}

const isFigure = (shelf: BookKind, part: string): boolean => cellOf(shelf, part.trim()).column !== NOTE;

/** The name and the figures that follow it with no comma between: "Vest armor 2", "Rifle +1" or "Sailing d8". */
function peeled(shelf: BookKind, text: string): string[] {
  const words = text.split(' ');
  for (let length = Math.min(4, words.length - 1); length > 0; length -= 1) {
    const [name, part] = [words.slice(0, -length).join(' '), words.slice(-length).join(' ')];
    const cell =
      length === 1 ? /^(?:\+\d|d\d+)$/i.test(part) && bareCell(shelf, part) : headedCell(shelf, part);
    if (
      !cell ||
      !/^\W?d?[\d¼½¾]\S*$/i.test(cell.text) ||
      !part.endsWith(cell.text) ||
      !reads(cell.column, cell.text)
    )
      continue;
    // In "Combat armor 6", the heading is part of the name too.
    return goesBy(shelf.nouns, cell.heading)
      ? [`${name} ${cell.heading}`, part]
      : [...peeled(shelf, name), part];
  }
  return [text];
}

function partsOf(shelf: BookKind, line: string): string[] {
  return line
    .replace(/^\s*(?:[-*•–]\s+|\d+[.)]\s+)/, '')
    .replaceAll(/\(([^()]*)\)/g, (whole, inside: string) =>
      inside.split(SEPARATOR).some((part) => /\d/.test(part) && isFigure(shelf, part))
        ? `, ${inside},`
        : whole,
    )
    .split(SEPARATOR)
    .map((part) => part.replaceAll(/\s+/g, ' ').trim());
}

/** A quantity may be a part of its own, or follow a figure. In "reloads x3" and "Flare x4", the number is something else's. */
function countIn(shelf: BookKind, part: string): { name: string; count?: string } {
  if (/^[x×] ?\d+$/i.test(part)) return counted(`- ${part}`);
  const split = counted(part);
  return /\d/.test(split.name) && isFigure(shelf, split.name) ? split : { name: part };
}

/** Reads one line of a list: "Rope x2", or "2 × Flare, weight ¼, Observation +1". */
export function readLine(shelf: BookKind, line: string): Read {
  if (line.length > NAME_LENGTH + NOTE_LENGTH) return { cause: 'It is too long.' };
  const [first = '', ...rest] = partsOf(shelf, line);
  const [, one, other] = SIZE_OR_COUNT.exec(first) ?? [];
  if (one)
    return {
      cause: `“${one} x ${other}” could be a size or a quantity. Write a size as ${one}x${other}, and a quantity after a comma.`,
    };
  const [uncounted = '', ...before] = peeled(shelf, first);
  const head = counted(uncounted);
  const [name = '', ...after] = peeled(shelf, head.name);
  const parts = [...after, ...before, ...rest].map((part) => countIn(shelf, part));
  const [count, another] = [head, ...parts].flatMap((part) => part.count ?? []);
  if (another) return { cause: 'It gives two quantities.' };

  const cells = parts.filter((part) => !isNone(part.name)).map((part) => cellOf(shelf, part.name));
  const second = cells.find(({ column, text }) => column === NOTE && /[x×]/i.test(text) && hasQuantity(text));
  if (second)
    return { cause: `${quoted(second.text)} looks like another thing. Give each a line of its own.` };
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
