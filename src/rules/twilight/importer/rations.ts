import { assumed, type FieldValues, type ImportedFields } from '../../core/importer/imported';
import { wordsOf } from '../../core/text/words';

// A sheet counts food and water as two numbers, which each day takes from. Foundry and paper list rations as gear.

/** The counters that rations add to. */
export const RATIONS = ['Food', 'Water'] as const;

const SUBSTANCE = /^(?:rations?|food|mres?|water)$/;
const QUALIFIER =
  /^(?:field|combat|domestic|wild|canned|dried|emergency|daily|clean|drinking|fresh|packs?|of|days?|\d+)$/;

/** For a name that is rations and nothing else. A water filter and a food tin opener are gear. `asGear` has its fields if it is gear after all. The name or the note may say how many days' worth it is. */
export function rationFields(name: string, asGear: FieldValues = {}, note: string = ''): ImportedFields {
  const words = wordsOf(name.replace(/\(.*\)/, ''));
  const isRations =
    words.some((word) => SUBSTANCE.test(word)) &&
    words.every((word) => SUBSTANCE.test(word) || QUALIFIER.test(word));
  if (!isRations) return {};
  // In a note such as "spoil in 30 days", the days are something else's.
  const [, days] =
    /\b([1-9]\d{0,2}) days?\b/i.exec(name) ??
    /^\(?(?:(?:enough )?for )?([1-9]\d{0,2}) days?\b/i.exec(note) ??
    [];
  const count = days ?? [...words, note].find((word) => /^[1-9]\d{0,2}$/.test(word));
  const question = {
    text: 'Does this count as rations? Each one then adds a day’s worth to that number, and is not listed as gear.',
    choices: [
      ...RATIONS.map((ration) => ({ label: ration, values: { ration } })),
      { label: 'Just gear', values: { ...asGear, ration: null } },
    ],
  };
  return {
    ...assumed({ ration: words.includes('water') ? 'Water' : 'Food' }, { question }),
    ...assumed({ quantity: count && Number(count) }),
  };
}
