import * as v from 'valibot';
import {
  ANY_ROLL,
  entryFields,
  isStanding,
  LOAD_LIMIT,
  MODIFIER_LIMITS,
  modifierText,
  type OwnModifier,
} from '../sheet/entries';
import { wordsOf } from '../text/words';
import { isNone, quoted, unreadable, Unreadable, wholeIn } from './cells';
import type { Column } from './columns';
import { given, unread, type ImportedFields } from './imported';

/** Each way of writing what a modifier is on, with the rating that it means. */
type Names = [written: string, on: string][];

const NUMBER = /(?:[+\p{Pd}−]\s*)?\d+(?:[.,/]\d+)?/gu;
/** "Agility −1" has one, and "AK-74" and "2-3 hours" have none. */
export const SIGNED_NUMBER = /(?:^|[\s(:])[+\p{Pd}−]\d/u;
const FILLER = new Set(['to', 'on', 'and', 'or', 'd', 'die', 'dice', 'roll', 'rolls']);
const LONGEST_LIST = 500;

/** The ratings that a phrase names, in its order, and whether it says anything more, such as when they apply. */
function ratingsIn(phrase: string, names: Names): { ratings: string[]; saysMore: boolean } {
  const ratings: string[] = [];
  let saysMore = false;
  for (let rest = wordsOf(phrase.replaceAll(NUMBER, ' ')); rest.length > 0;) {
    const text = `${rest.join(' ')} `;
    const [written = rest[0] ?? '', on] = names.find(([name]) => text.startsWith(`${name} `)) ?? [];
    if (on) ratings.push(on);
    else saysMore ||= !FILLER.has(written);
    rest = rest.slice(written.split(' ').length);
  }
  return { ratings, saysMore };
}

/** The ratings that stand beside a phrase's one number. "Mobility −2 until a Medical Aid roll" changes only Mobility. */
function ratingsBeside(phrase: string, number: string, names: Names): string[] {
  const at = phrase.indexOf(number);
  const [before, after] = [wordsOf(phrase.slice(0, at)), wordsOf(phrase.slice(at + number.length))];
  const onlyRatings = (runs: string[][]): string[] =>
    runs.map((run) => ratingsIn(run.join(' '), names)).find(({ saysMore }) => !saysMore)?.ratings ?? [];
  return [
    ...onlyRatings(before.map((_, index) => before.slice(index))),
    ...onlyRatings(after.map((_, index) => after.slice(0, after.length - index))),
  ];
}

/** `carried` is the amount that the part before began with, which "−2 to Mobility, Stamina" gives to both. */
function readPart(part: string, names: Names, carried: string[]): { modifiers: OwnModifier[]; note: string } {
  const { ratings: named, saysMore } = ratingsIn(part, names);
  const written = part.match(NUMBER);
  const beside =
    saysMore && named.length > 1 && written?.length === 1 ? ratingsBeside(part, written[0], names) : [];
  const ratings = beside.length > 0 ? beside : named;
  if (!written && (saysMore || ratings.length === 0)) return { modifiers: [], note: part };
  if (ratings.length === 0) unreadable('names no skill or attribute of this game');
  // "+1 Health a turn" is something that the thing does, and no change to the score.
  if (saysMore && ratings.some(isStanding)) return { modifiers: [], note: part };
  const amounts = (written ?? carried).map((number) => wholeIn(number, MODIFIER_LIMITS));
  if (amounts.length !== 1 && amounts.length !== ratings.length)
    unreadable(`needs one number for each, such as “${ratings[0]} +1”`);
  const modifiers = ratings.map((on, index) => ({
    on,
    amount: amounts[index] ?? amounts[0] ?? 0,
    always: !saysMore,
  }));
  return { modifiers, note: saysMore ? part : '' };
}

function readModifiers(cell: string, names: Names): ImportedFields {
  if (cell.length > LONGEST_LIST) unreadable('is too long to be a list of modifiers');
  const parts = cell.split(/[;|\n]|,(?!\d)/).map((part) => part.trim());
  const [modifiers, notes, failed]: [OwnModifier[], string[], ImportedFields] = [[], [], {}];
  let carried: string[] = [];
  for (const part of parts.filter((each) => !isNone(each) && each !== '0')) {
    try {
      const read = readPart(part, names, carried);
      modifiers.push(...read.modifiers);
      if (read.note) notes.push(read.note);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      Object.assign(failed, unread(part, `${quoted(part)} ${error.message}.`));
    }
    if (/\d/.test(part)) carried = /^[+\p{Pd}−]\s*\d+(?=\D*$)/u.exec(part)?.slice(0, 1) ?? [];
  }
  const saysNothing = modifiers.length === 0 && notes.length + Object.keys(failed).length > 0;
  return {
    ...given({ modifiers: saysNothing ? undefined : modifiers, note: notes.join(', ') || undefined }),
    ...failed,
  };
}

const shown = (modifier: OwnModifier): string =>
  modifierText(modifier) + (modifier.always || isStanding(modifier.on) ? '' : ' when switched on');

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
    read: (cell) => readModifiers(cell, names),
    show: ({ modifiers }) =>
      v.is(entryFields.modifiers, modifiers) && modifiers.length > 0 && modifiers.map(shown).join(', '),
    takesBare(text, previous) {
      if (SIGNED_NUMBER.test(text)) return true;
      const { ratings: named, saysMore } = ratingsIn(text, names);
      const goesOn = previous?.id === 'modifiers' && !/\d/.test(text);
      return named.length > 0 && !saysMore && (goesOn || /[+\p{Pd}−] ?\d/u.test(text));
    },
  };
}
