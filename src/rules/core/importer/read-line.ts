import type { BookKind } from '../book/kind';
import { DESCRIPTION_LENGTH } from '../sheet/fields';
import { sum } from '../sheet/numbers';
import { counted } from '../text/counted';
import { isNone, quoted } from './cells';
import { goesBy, NAME, NOTE, QUANTITY_COLUMN, type Column } from './columns';
import { assumed, valuesIn } from './imported';
import {
  bareCell,
  cellOf,
  figureColumns,
  figuresIn,
  headedCell,
  isFigure,
  isReadable,
  OTHER_SEPARATOR,
  piecesOf,
} from './line-figures';
import { SIGNED_NUMBER } from './modifier-text';
import { canRead, readEntry, type Cell, type EntryOrCause } from './read-entry';

const SEPARATOR = /[;\t]|(?<!\d),|,(?!\d)/;
const BULLET = /^\s*(?:[-*•–]\s+|\d+[.)]\s+)/;
const SIZE_OR_COUNT = /(?:^|\s)(\d[\d.]*) [x×] (\d+)(?:\s|$)/i;
/** A name that is followed by a colon and more than this many characters has its description there. */
const LONGEST_SUBTITLE = 24;
/** What joins a name to its figures, as in "Pistol w/ 2 reloads". */
const CONNECTOR = / (?:w\/|with|and|plus|[+&])$/i;
const AFTER_NAME = new RegExp(`: |=|${OTHER_SEPARATOR.source}`, 'gu');

/** For a number that may as well be something else, as in "Rifle (3)", "Flares: 4" and "mag 30 x3". */
const LIKELY_QUANTITY: Column = {
  ...QUANTITY_COLUMN,
  read: (cell) => assumed(valuesIn(QUANTITY_COLUMN.read(cell))),
};

export const hasQuantity = (line: string): boolean => counted(line.trim()).count !== undefined;

/** The figure that some words at the end of a name are, if they cannot be part of the name. */
function trailingCell(kind: BookKind, part: string): Cell | undefined {
  const modifier = SIGNED_NUMBER.test(part) && bareCell(kind, part);
  if (modifier && modifier.column.id === 'modifiers' && canRead(modifier.column, part))
    // Any word of the part that is no rating belongs to the name.
    return modifier.column.read(part).note ? undefined : modifier;
  const cell = /^(?:\+\d|[dx×]?\d+|\d+\/\d+)$/i.test(part) ? bareCell(kind, part) : headedCell(kind, part);
  if (!cell || !/^\W?[dx]?[\d¼½¾]\S*$/i.test(cell.text) || !canRead(cell.column, cell.text)) return undefined;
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
      : [...splitName(kind, name.replace(CONNECTOR, '')), part];
  }
  return [text];
}

/** A number alone may count a name that is a plural, as in "Flares: 4" and not in "Glock - 17". */
const isCountOf = (name: string, text: string): boolean => /\p{L}s$/iu.test(name) && /^\d{1,3}$/.test(text);

function partsOf(kind: BookKind, line: string): string[] {
  const [first = '', ...rest] = line
    .replaceAll(/[([]([^()[\]]*)[)\]]/g, (whole, inside: string) =>
      inside.split(SEPARATOR).some((part) => isFigure(kind, part))
        ? `, ${inside},`
        : // An aside is one piece, whatever commas it has.
          whole.replaceAll(',', '\0'),
    )
    .split(SEPARATOR)
    .map((part) => part.replaceAll('\0', ',').replaceAll(/\s+/g, ' ').trim());
  // "Old, but reliable" is one name.
  if (/^(?:but|yet)\b/i.test(rest[0] ?? '')) return [`${first}, ${rest[0]}`, ...rest.slice(1)];
  for (const { index, 0: mark } of first.matchAll(AFTER_NAME)) {
    const [before, after] = [first.slice(0, index).trim(), first.slice(index + mark.length).trim()];
    const pieces = piecesOf(kind, after);
    // "Level 2: Cracked ribs" has its figure first.
    if (mark === ': ' && /^\p{L}+ \d+$/u.test(before) && isReadable(kind, before) && !isFigure(kind, after))
      return [after, before, ...rest];
    // "Rifle / grenade launcher" is one name.
    if (mark === ' / ' && !/\d/.test(after)) continue;
    const isCount = isCountOf(before, after) && kind.columns.includes(QUANTITY_COLUMN);
    // In "Rifle damage: 2", the colon follows a heading and not the name.
    if (trailingCell(kind, `${before.split(' ').at(-1)} ${after}`)?.heading) continue;
    if (before && (isCount || isReadable(kind, pieces[0] ?? ''))) return [before, ...pieces, ...rest];
  }
  const [, name, after = ''] = /^(.+?)(?::| \p{Pd}) (.+)$/u.exec(first) ?? [];
  const endsName = name && (isFigure(kind, after) || after.length > LONGEST_SUBTITLE);
  return endsName ? [name, after, ...rest] : [first, ...rest];
}

/** A quantity may be a part of its own, or follow a figure. In "reloads x3" and "Flare x4", the number is something else's. */
function countIn(kind: BookKind, part: string): { name: string; count?: string; isInDoubt?: boolean } {
  if (/^[x×] ?\d+$/i.test(part)) return counted(`- ${part}`);
  const split = counted(part);
  return /\d/.test(split.name) && isFigure(kind, split.name) ? { ...split, isInDoubt: true } : { name: part };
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
  const head: ReturnType<typeof counted> = isCounted ? counted(uncounted) : { name: uncounted };
  const [name = '', ...after] = head.name === uncounted ? [uncounted] : splitName(kind, head.name);
  const pieces = [...after, ...before, ...rest].flatMap((part) => figuresIn(kind, part)).filter(Boolean);
  const isLoneNumber = !head.count && isCountOf(name, pieces.join()) && !isFigure(kind, pieces.join());
  const parts = pieces.map((part): ReturnType<typeof countIn> => {
    if (!isCounted) return { name: part };
    return isLoneNumber ? { name: '', count: part, isInDoubt: true } : countIn(kind, part);
  });
  const counts = [{ ...head, isInDoubt: /[^s] \(\d+\)$/i.test(uncounted) }, ...parts].flatMap(
    ({ count, isInDoubt }) =>
      count
        ? { column: isInDoubt ? LIKELY_QUANTITY : QUANTITY_COLUMN, heading: 'Quantity', text: count }
        : [],
  );

  const cells: Cell[] = [];
  for (const part of parts) if (!isNone(part.name)) cells.push(cellOf(kind, part.name, cells.at(-1)?.column));
  const isAnother = (text: string): boolean =>
    (isCounted && /[x×] ?\d|\d ?[x×]/i.test(text) && hasQuantity(text)) ||
    (/\d/.test(text) && goesBy(kind.usualNames ?? [], text.replace(/\d+$/, '')));
  const second = cells.find(({ column, text }) => column === NOTE && isAnother(text));
  if (second)
    return { cause: `${quoted(second.text)} looks like another thing. Give each a line of its own.` };
  return [{ column: NAME, heading: '', text: name }, ...rejoined(cells), ...counts];
}

/** Reads one line of a list: "Rope x2", or "2 × Flare, weight ¼, Observation +1". */
export function readLine(kind: BookKind, line: string): EntryOrCause {
  const cells = cellsOfLine(kind, line);
  return 'cause' in cells ? cells : readEntry(kind, cells);
}

/** A word with no heading may be a coincidence, as "long" is in "Rope, long". */
const BARE_WORD = 0.4;

/** How much of a line a kind can read, in figures. With `countsUnread`, a figure that it knows and cannot read counts too. */
export function lineFit(kind: BookKind, line: string, countsUnread: boolean = false): number {
  const cells = cellsOfLine(kind, line);
  if ('cause' in cells) return 0;
  // Words that are noted as well, as "empty" is, could be said of anything.
  const read = cells.filter(
    ({ column, text, note }) =>
      column !== NAME && column !== NOTE && !note && (countsUnread || canRead(column, text)),
  );
  const name = cells[0]?.text ?? '';
  const isKnown = read.length > 0 && goesBy(kind.usualNames ?? [], name);
  // Any name may end in a number, so a bare one counts only after a name that is known to take it.
  const telling = read.filter(
    ({ column, text }) =>
      column.id !== QUANTITY_COLUMN.id && !(!isKnown && /^[x×]?\d+$/i.test(text) && column.takesBare?.(text)),
  );
  return sum(telling.map(({ heading }) => (heading ? 1 : BARE_WORD))) + Number(isKnown);
}
