import { stemmer } from 'stemmer';

/** The words that make a question of a subject. They are written as `wordsOf` gives them. */
const STOP_WORDS = new Set(
  `a about after again all am an and any are as at be been being but by can cant could did do does doesnt doing dont
  explain for from get gets getting go goes got had happen happened happens has have how i if im in into is it its ive
  make many may me mean means much must my need of off on or our out please rule rules should so some someone take than that
  the their them then there they this to too up us use using was way we were what whats when where which while who why
  will with work works would you your`.split(/\s+/),
);

/** Each row is one subject, in words that a stemmer cannot connect. */
const SUBJECTS = [
  'death dead dying kill fatal lethal',
  'heal recover recovery regain cure',
  'health hp',
  'injury injured wound hurt',
  'ammo ammunition bullet reload',
  'experience xp advancement advance improve',
  'encumbrance encumbered overloaded inventory carry load burden weight',
  'defense defend dodge',
  'attack shoot',
  'help assist teamwork',
  'retreat flee escape',
  'starving starvation hunger hungry',
  'dehydrated thirst thirsty',
  'hypothermic hypothermia cold',
  'crit critical',
  'push reroll',
  'weapon gun',
  'shed rid remove reduce',
  'stable stabilize',
];

/** The stem of a word, in American spelling: "armoured" and "armor" have the same one. */
export function stemOf(word: string): string {
  return stemmer(
    word
      .replace(/oeuvr(e(?!d))?/, 'euver')
      .replace(/(?<=\w{3})our(?=(s|ed|ing|ite)?$)/, 'or')
      .replace(/(?<=\w{3}[iy])s(?=(e[sd]?|ing|ation)$)/, 'z')
      .replace(/(?<=[a-z]{2})fence/, 'fense'),
  );
}

const SUBJECT_OF = new Map(
  SUBJECTS.flatMap((row) => {
    const stems = row.split(' ').map(stemOf);
    return stems.map((stem) => [stem, stems[0]] as const);
  }),
);

export function subjectOf(word: string): string | undefined {
  return SUBJECT_OF.get(stemOf(word));
}

const MORTALS = new Set('i you we they to not can will character operative pilot'.split(' '));

/** Settles the words that depend on a neighbour: "when I die" is about death, and "a stress die" is not. */
export function inContext(words: readonly string[]): string[] {
  return words.map((word, index) => {
    if (word === 'dies' || word === 'died') return 'death';
    if (stemOf(word) === 'level' && words[index + 1] === 'up') return 'experience';
    const before = words[index - 1];
    const mortal = before === undefined ? words.length === 1 : MORTALS.has(before);
    return word === 'die' && mortal ? 'death' : word;
  });
}

/** A query made only of stop words keeps them, since it may be the start of a longer word. */
export function withoutStopWords(words: readonly string[]): readonly string[] {
  const kept = words.filter((word) => !STOP_WORDS.has(word));
  return kept.length > 0 ? kept : words;
}
