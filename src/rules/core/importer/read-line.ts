import type { BookKind } from '../book/kind';
import { DESCRIPTION_LENGTH } from '../sheet/fields';
import { sum } from '../sheet/numbers';
import { counted } from '../text/counted';
import { isNone, quoted } from './cells';
import { goesBy, isExactly, NAME, NOTE, QUANTITY_COLUMN, type Column } from './columns';
import { canRead, readEntry, type Cell, type EntryOrCause } from './read-entry';

const SEPARATOR = /[;\t]|(?<!\d),|,(?!\d)/;
const BULLET = /^\s*(?:[-*•–]\s+|\d+[.)]\s+)/;
const SIZE_OR_COUNT = /(?:^|\s)(\d[\d.]*) [x×] (\d+)(?:\s|$)/i;
/** A name that is followed by a colon and more than this many characters has its description there. */
const LONGEST_SUBTITLE = 24;

export const hasQuantity = (line: string): boolean => counted(line.trim()).count !== undefined;

const figureColumns = ({ columns }: BookKind): Column[] =>
  columns.filter((column) => column !== NAME && column !== NOTE);

/** "damage 2", "2 reloads" or "full auto". */
function headedCell(kind: BookKind, part: string): Cell | undefined {
  const words = part.split(' ');
  const headed = (heading: string): Column | undefined =>
    figureColumns(kind).find(({ headings }) => isExactly(headings, heading));
  for (let length = Math.min(4, words.length); length > 0; length -= 1) {
    const [heading, text] = [words.slice(0, length).join(' '), words.slice(length).join(' ')];
    const column = headed(heading);
    // "Fine china" is no flag, and neither is "worn out".
    if (column && (column.isFlag ? canRead(column, text || 'yes') : text))
      return { column, heading: heading.replace(/:$/, ''), text: text || 'yes' };
  }
  const [text = '', ...rest] = words;
  // "1 mag" counts, as "2 mags" does.
  const column =
    (text === '1' && headed(`${rest.join(' ')}s`)) || (/^\W?\d/.test(text) && headed(rest.join(' ')));
  return column && canRead(column, text) ? { column, heading: rest.join(' '), text } : undefined;
}

/** "Agility −1", or a word that one field takes with no heading, as "long", "melee" and "d8" are. */
function bareCell(kind: BookKind, text: string, previous?: Column): Cell | undefined {
  const takers = figureColumns(kind).filter((column) => column.takesBare?.(text, previous));
  const column = takers.find((each) => each === previous) ?? takers[0];
  return column && { column, heading: '', text };
}

function cellOf(kind: BookKind, text: string, previous?: Column): Cell {
  const [bare, headed] = [bareCell(kind, text, previous), headedCell(kind, text)];
  // "Heavy weapon" is a kind, whatever "heavy" might head.
  const best = headed && (canRead(headed.column, headed.text) || !bare) ? headed : bare;
  return best ?? { column: NOTE, heading: '', text };
}

const isFigure = (kind: BookKind, part: string): boolean => cellOf(kind, part.trim()).column !== NOTE;

/** The figure that some words at the end of a name are, if they cannot be part of the name. */
function trailingCell(kind: BookKind, part: string): Cell | undefined {
  const cell = /^(?:\+\d|d?\d+|\d+\/\d+)$/i.test(part) ? bareCell(kind, part) : headedCell(kind, part);
  if (!cell || !/^\W?d?[\d¼½¾]\S*$/i.test(cell.text) || !canRead(cell.column, cell.text)) return undefined;
  // "Rifle 3 mags" counts magazines, and "Mark 2 armor" is a name.
  return part.endsWith(cell.text) || /s$/i.test(part) ? cell : undefined;
}

/** The name and the figures that follow it with no comma between: "Vest armor 2", "Rifle +1" or "Sailing d8". */
function splitName(kind: BookKind, text: string): string[] {
  const words = text.split(' ');
  for (let length = Math.min(4, words.length - 1); length > 0; length -= 1) {
    const [name, part] = [words.slice(0, -length).join(' '), words.slice(-length).join(' ')];
    const cell = trailingCell(kind, part);
    if (!cell) continue;
    // In "Combat armor 6", the heading is part of the name too.
    return goesBy(kind.nouns, cell.heading)
      ? [`${name} ${cell.heading}`, part]
      : [...splitName(kind, name), part];
  }
  return [text];
}

function partsOf(kind: BookKind, line: string): string[] {
  const [first = '', ...rest] = line
    .replaceAll(/\(([^()]*)\)/g, (whole, inside: string) =>
      inside.split(SEPARATOR).some((part) => isFigure(kind, part))
        ? `, ${inside},`
        : // An aside is one piece, whatever commas it has.
          whole.replaceAll(',', '\0'),
    )
    .split(SEPARATOR)
    .map((part) => part.replaceAll('\0', ',').replaceAll(/\s+/g, ' ').trim());
  // "Old, but reliable" is one name.
  if (/^(?:but|yet)\b/i.test(rest[0] ?? '')) return [`${first}, ${rest[0]}`, ...rest.slice(1)];
  const [, name, after = ''] = /^(.+?)(?::| \p{Pd}) (.+)$/u.exec(first) ?? [];
  const endsName = name && (isFigure(kind, after) || after.length > LONGEST_SUBTITLE);
  return endsName ? [name, after, ...rest] : [first, ...rest];
}

/** A quantity may be a part of its own, or follow a figure. In "reloads x3" and "Flare x4", the number is something else's. */
function countIn(kind: BookKind, part: string): { name: string; count?: string } {
  if (/^[x×] ?\d+$/i.test(part)) return counted(`- ${part}`);
  const split = counted(part);
  return /\d/.test(split.name) && isFigure(kind, split.name) ? split : { name: part };
}

/** Joins neighbouring cells of prose or of modifiers, which the line's commas have cut up. */
function rejoined(cells: readonly Cell[]): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    const goesOn = last?.column === cell.column && (cell.column === NOTE || cell.column.id === 'modifiers');
    if (goesOn) last.text += `, ${cell.text}`;
    else joined.push({ ...cell });
  }
  return joined;
}

function cellsOfLine(kind: BookKind, typed: string): Cell[] | { cause: string } {
  if (typed.length > DESCRIPTION_LENGTH) return { cause: 'It is too long.' };
  const line = typed.replace(BULLET, '').trim();
  // With no figures to look for, as for a quirk, all of the line is the name.
  if (figureColumns(kind).length === 0 && !line.includes(': '))
    return [{ column: NAME, heading: '', text: line }];
  const isCounted = kind.columns.includes(QUANTITY_COLUMN);
  const [first = '', ...rest] = partsOf(kind, line);
  const [, one, other] = (isCounted && SIZE_OR_COUNT.exec(first)) || [];
  if (one)
    return {
      cause: `“${one} x ${other}” could be a size or a quantity. Write a size as ${one}x${other}, and a quantity after a comma.`,
    };
  const [uncounted = '', ...before] = splitName(kind, first);
  const head = isCounted ? counted(uncounted) : { name: uncounted };
  const [name = '', ...after] = head.name === uncounted ? [uncounted] : splitName(kind, head.name);
  const parts = [...after, ...before, ...rest].map((part) =>
    isCounted ? countIn(kind, part) : { name: part },
  );
  const counts = [head, ...parts].flatMap((part) => part.count ?? []);

  const cells: Cell[] = [];
  for (const part of parts) if (!isNone(part.name)) cells.push(cellOf(kind, part.name, cells.at(-1)?.column));
  const second = cells.find(
    ({ column, text }) => column === NOTE && /[x×] ?\d|\d ?[x×]/i.test(text) && hasQuantity(text),
  );
  if (second && isCounted)
    return { cause: `${quoted(second.text)} looks like another thing. Give each a line of its own.` };
  return [
    { column: NAME, heading: '', text: name },
    ...rejoined(cells),
    ...counts.map((text) => ({ column: QUANTITY_COLUMN, heading: 'Quantity', text })),
  ];
}

/** Reads one line of a list: "Rope x2", or "2 × Flare, weight ¼, Observation +1". */
export function readLine(kind: BookKind, line: string): EntryOrCause {
  const cells = cellsOfLine(kind, line);
  return 'cause' in cells ? cells : readEntry(kind, cells);
}

/** A word with no heading may be a coincidence, as "long" is in "Rope, long". */
const BARE_WORD = 0.4;

/** How much of a line a kind can read, in figures. */
export function lineFit(kind: BookKind, line: string): number {
  const cells = cellsOfLine(kind, line);
  if ('cause' in cells) return 0;
  const read = cells.filter(
    ({ column, text }) => column !== NAME && column !== NOTE && canRead(column, text),
  );
  const name = cells[0]?.text ?? '';
  const isKnown = read.length > 0 && goesBy(kind.usualNames ?? [], name);
  // Any name may end in a number, so a bare one counts only after a name that is known to take it.
  const telling = read.filter(
    ({ column, text }) =>
      column !== QUANTITY_COLUMN && !(!isKnown && /^\d+$/.test(text) && column.takesBare?.(text)),
  );
  return sum(telling.map(({ heading }) => (heading ? 1 : BARE_WORD))) + Number(isKnown);
}
