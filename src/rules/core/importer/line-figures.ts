import type { BookKind } from '../book/kind';
import { headingKey, NAME, NOTE, type Column } from './columns';
import { canRead, type Cell } from './read-entry';

// Tells which figure of a kind of entry one part of a typed line is.

export const figureColumns = ({ columns }: BookKind): Column[] =>
  columns.filter((column) => column !== NAME && column !== NOTE);

/** Every run of a line's words is tried as a heading, for each kind that the line might be. */
const columnsByHeading = new WeakMap<BookKind, Map<string, Column>>();

function columnHeaded(kind: BookKind, heading: string): Column | undefined {
  const columns =
    columnsByHeading.get(kind) ??
    new Map(
      figureColumns(kind)
        .toReversed()
        .flatMap((column) => column.headings.map((each) => [headingKey(each), column] as const)),
    );
  columnsByHeading.set(kind, columns);
  // Words in brackets would be lost, since a heading is compared without them.
  return heading.includes('(') ? undefined : columns.get(headingKey(heading));
}

/** "empty", "heals in 5 days" or "not worn". */
function phraseCell(kind: BookKind, part: string): Cell | undefined {
  for (const column of figureColumns(kind)) {
    const [pattern, cell, isNoted] = column.phrases?.find(([each]) => each.test(part)) ?? [];
    if (pattern && cell)
      return {
        column,
        heading: column.headings[0],
        text: part.replace(pattern, cell),
        note: isNoted ? part : undefined,
      };
  }
  const [, heading] = /^no[nt]?[ -](.+)$/i.exec(part) ?? [];
  const column = heading && columnHeaded(kind, heading);
  return column && column.isFlag ? { column, heading, text: 'no' } : undefined;
}

/** "damage 2", "damage=2", "with 2 reloads", "long range" or "full auto". */
export function headedCell(kind: BookKind, part: string): Cell | undefined {
  const words = part
    .replace(/^(?:with|w\/|and|plus) (?=\d)/i, '')
    .replace(/(?<=\p{L}) ?[=:] ?(?=\S)/u, ': ')
    .split(' ');
  const headed = (heading: string): Column | undefined => columnHeaded(kind, heading);
  for (let length = Math.min(4, words.length); length > 0; length -= 1) {
    const [heading, text] = [words.slice(0, length).join(' '), words.slice(length).join(' ')];
    const column = headed(heading);
    // "Fine china" is no flag, and neither is "worn out".
    if (column && (column.isFlag ? canRead(column, text || 'yes') : text))
      return { column, heading: heading.replace(/:$/, ''), text: text || 'yes' };
  }
  const [text = '', ...rest] = words;
  const heading = rest.join(' ');
  // "1 mag" counts, as "2 mags" does.
  const column = (text === '1' && headed(`${heading}s`)) || headed(heading);
  const isValue = /^\W?\d/.test(text) || column?.takesBare?.(text);
  return column && isValue && canRead(column, text) ? { column, heading, text } : undefined;
}

/** "Agility −1", or a word that one field takes with no heading, as "long", "melee" and "d8" are. */
export function bareCell(kind: BookKind, text: string, previous?: Column): Cell | undefined {
  const takers = figureColumns(kind).filter((column) => column.takesBare?.(text, previous));
  const column = takers.find((each) => each === previous) ?? takers[0];
  return column && { column, heading: '', text };
}

export function cellOf(kind: BookKind, text: string, previous?: Column): Cell {
  const [bare, headed] = [bareCell(kind, text, previous), phraseCell(kind, text) ?? headedCell(kind, text)];
  // "Heavy weapon" is a kind, whatever "heavy" might head.
  const best = headed && (canRead(headed.column, headed.text) || !bare) ? headed : bare;
  return best ?? { column: NOTE, heading: '', text };
}

export const isFigure = (kind: BookKind, part: string): boolean => cellOf(kind, part.trim()).column !== NOTE;

/** Whether a part is one figure that reads. */
export function isReadable(kind: BookKind, part: string): boolean {
  const { column, text } = cellOf(kind, part);
  return column !== NOTE && canRead(column, text);
}

/** What people put between figures in place of a comma. A full stop counts before two words, and so not in "Mk. 2". */
export const OTHER_SEPARATOR = / [\p{Pd}|/] |\. (?=\S+ \S)|\.$|(?<=\d),(?=\d+ \p{L})/u;

/** A part cut at those separators, unless the cut falls inside one figure, as in "weight 1,5 kg" and "damage 2 - 3". */
export function piecesOf(kind: BookKind, part: string): string[] {
  const pieces = part.split(OTHER_SEPARATOR);
  const isCutShort = pieces.some(
    (piece, index) =>
      /\d$/.test(pieces[index - 1] ?? '') && /^\d+(?: \p{L}{1,3})?$/u.test(piece) && !isFigure(kind, piece),
  );
  return isCutShort ? [part] : pieces;
}

/** More words than this with no comma are prose. */
const LONGEST_RUN = 16;

/** Words as one figure after another, if every word belongs to one. */
function runOf(kind: BookKind, words: readonly string[]): string[] | undefined {
  const runs = new Map<number, string[]>([[words.length, []]]);
  for (let start = words.length - 1; start >= 0; start -= 1)
    for (let end = start + 1; end <= Math.min(words.length, start + 4) && !runs.has(start); end += 1) {
      const [figure, rest] = [words.slice(start, end).join(' '), runs.get(end)];
      if (rest && isReadable(kind, figure)) runs.set(start, [figure, ...rest]);
    }
  return runs.get(0);
}

/** The figures of a part that has several with no comma between: "damage 2 - long", or "damage 2 range long". Any other part stays whole. */
export function figuresIn(kind: BookKind, part: string): string[] {
  const words = part.split(' ');
  const isShort = words.length < 3 && !OTHER_SEPARATOR.test(part);
  if (isShort || !/\d/.test(part) || isReadable(kind, part)) return [part];
  const pieces = piecesOf(kind, part).filter(Boolean);
  if (pieces[0] !== part && isReadable(kind, pieces[0] ?? '')) return pieces;
  return (words.length <= LONGEST_RUN && runOf(kind, words)) || [part];
}
