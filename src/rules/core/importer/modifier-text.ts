import { ANY_ROLL, LOAD_LIMIT, MODIFIER_LIMITS, type OwnModifier } from '../sheet/entries';
import { wordsOf } from '../text/words';
import { isNone, unreadable, wholeIn } from './cells';
import type { Column } from './columns';

/** Each way of writing what a modifier is on, with the rating that it means. */
type Names = [written: string, on: string][];

const NUMBER = /(?:[+\p{Pd}−]\s*)?\d+(?:[.,/]\d+)?/gu;
const FILLER = new Set(['to', 'on', 'and', 'or', 'd', 'die', 'dice', 'roll', 'rolls']);

/** The ratings that a phrase names, in its order, and whether it says anything more, such as when they apply. */
function ratingsIn(phrase: string, names: Names): { ratings: string[]; saysMore: boolean } {
  const ratings: string[] = [];
  let saysMore = false;
  for (let rest = wordsOf(phrase); rest.length > 0;) {
    const text = `${rest.join(' ')} `;
    const [written = rest[0] ?? '', on] = names.find(([name]) => text.startsWith(`${name} `)) ?? [];
    if (on) ratings.push(on);
    else saysMore ||= !FILLER.has(written);
    rest = rest.slice(written.split(' ').length);
  }
  return { ratings, saysMore };
}

function readPart(part: string, names: Names): { modifiers: OwnModifier[]; note: string } {
  const amounts = (part.match(NUMBER) ?? []).map((number) => wholeIn(number, MODIFIER_LIMITS));
  const { ratings, saysMore } = ratingsIn(part.replaceAll(NUMBER, ' '), names);
  if (amounts.length === 0 && (saysMore || ratings.length === 0)) return { modifiers: [], note: part };
  if (ratings.length === 0) unreadable('names no skill or attribute of this game');
  if (amounts.length !== 1 && amounts.length !== ratings.length)
    unreadable(`needs one number for each, such as “${ratings[0]} +1”`);
  const modifiers = ratings.map((on, index) => ({
    on,
    amount: amounts[index] ?? amounts[0] ?? 0,
    always: !saysMore,
  }));
  return { modifiers, note: saysMore ? part : '' };
}

/**
 * Reads "Agility −1, +2 to Survival". A modifier with a condition is only offered, and its words go in the note.
 * `short` holds the game's abbreviations, and `headings` any more that the column goes by.
 */
export function modifiersColumn(
  ratings: readonly string[],
  short: Record<string, string> = {},
  headings: readonly string[] = ['Bonus'],
): Column {
  const others = { 'all rolls': ANY_ROLL, load: LOAD_LIMIT, 'carry limit': LOAD_LIMIT, ...short };
  const names = [
    ...[ANY_ROLL, LOAD_LIMIT, ...ratings].map((on) => [on, on] as const),
    ...Object.entries(others),
  ]
    .map(([written, on]): Names[number] => [wordsOf(written).join(' '), on])
    .toSorted(([a], [b]) => b.length - a.length);
  return {
    id: 'modifiers',
    headings: ['Modifiers', 'Modifier', 'Mods', 'Mod', 'Penalty', ...headings],
    read(cell) {
      if (cell.length > 500) unreadable('is too long to be a list of modifiers');
      const parts = cell.split(/[;|\n]|,(?!\d)/).map((part) => part.trim());
      const read = parts.filter((part) => !isNone(part) && part !== '0').map((part) => readPart(part, names));
      const note = read.flatMap((part) => part.note || []).join(', ');
      return { modifiers: read.flatMap(({ modifiers }) => modifiers), ...(note && { note }) };
    },
  };
}
