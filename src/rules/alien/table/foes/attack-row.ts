import { MOST_STRESS, type Effects } from '../attack-effects';
import { FIGURES } from './foe-figures';

// Reads the figures of a creature's attack from a row that the GM has typed or pasted.

export interface AttackRow {
  dice?: number;
  damage?: number;
  piercing: boolean;
  /** The damage is done with no attack roll. */
  isAutomatic: boolean;
  effects: Effects;
  /** What the row speaks of and gives no single figure for. The GM is told, and none of it is applied. */
  unread: string[];
}

const RANGES = {
  dice: FIGURES.attack,
  damage: FIGURES.damage,
  stress: { min: 1, max: MOST_STRESS },
};
type Term = keyof typeof RANGES;

// prettier-ignore
const NUMBER_WORDS = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten',
  'eleven', 'twelve', 'thirteen', 'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];

function plainText(text: string): string {
  return text
    .toLowerCase()
    .replaceAll(/\p{L}+/gu, (word) =>
      NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word,
    )
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/[*_]/g, '')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/\bcan['’]t\b|\bcan not\b/g, 'cannot')
    .replaceAll('armour', 'armor')
    .replaceAll(/\bdmg\b/g, 'damage')
    .replaceAll(/\bno damage\b(?= ?(?:[,;.\n)]|$))/g, 'damage 0')
    .replaceAll(/\b(\d+)d6(?: dice|(?= ?(?:[,;.\n)]|$)))/g, '$1 dice')
    .replaceAll(
      /\bbase (?=dice|damage)|\bpoints? of (?=damage|stress)|(?<=stress) levels?\b|\bstress (?:dice|die)\b/g,
      '',
    );
}

const TERM = '(dice|damage|stress)';
/** A number with whatever makes it no plain figure, such as a sign, a die or a range. */
const NUMBER = String.raw`([+-]?\d*d?\d+(?:[-+/]\d+|\.\d+)?)`;
/** One pass from left to right, so that "dice 8 damage 2" gives the 8 to the dice alone. */
const FIGURE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${NUMBER} ?${TERM}\b|${TERM}(?: ?[:=]| of| (?:rises|increases|goes up) by)? ?${NUMBER})`,
  'gu',
);

/** The one value that a row gives a term. Only stress may have a plus sign, since "+2 dice" is a modifier. */
function figureIn(text: string, term: Term): number | undefined {
  const written = [...text.matchAll(FIGURE)].flatMap(([, before, first, second, after]) =>
    (first ?? second) === term ? (before ?? after ?? '') : [],
  );
  const plain = written.map((each) => (term === 'stress' ? each.replace(/^\+/, '') : each));
  const [value, other] = new Set(plain.filter((each) => /^\d+$/.test(each)).map(Number));
  const { min, max } = RANGES[term];
  return value !== undefined && other === undefined && value >= min && value <= max ? value : undefined;
}

const ON_A_HIT = /\b(?:if|when|on)\b[^,;]*\b(?:hits?|damaged?|success\w*|succeeds)\b/;

/** Whether a word's sentence makes it depend on a hit: "If it hits, panic" or "panic on a hit". */
function needsHit(text: string, word: string): boolean {
  const sentence = text.split(/[.;!\n]/).find((each) => each.includes(word)) ?? '';
  const [clause = ''] = sentence.slice(sentence.indexOf(word)).split(',');
  const earlier = sentence.slice(0, sentence.indexOf(word)).split(',');
  return (
    ON_A_HIT.test(clause) ||
    earlier.some((each) => /^[ (]*(?:\w+: )?(?:if|when|on)\b/.test(each) && ON_A_HIT.test(each))
  );
}

function outrightIn(text: string): Effects['outright'] {
  const [, rest = ''] = /\bany damage\b([^.;\n]*)/.exec(text) ?? [];
  if (/\b(?:kills?|killed|death|dies)\b/.test(rest)) return 'kills';
  return /\b(?:breaks?|broken)\b/.test(rest) ? 'breaks' : undefined;
}

export function readAttackRow(row: string): AttackRow {
  const text = plainText(row);
  const [dice, damage, stress] = [figureIn(text, 'dice'), figureIn(text, 'damage'), figureIn(text, 'stress')];
  const says = (pattern: string): boolean =>
    new RegExp(String.raw`(?<!\b(?:no|not|without) (?:an? |armor[ -])?)\b(?:${pattern})\b`).test(text);
  const isBarred = (stem: string): boolean =>
    new RegExp(
      String.raw`\b(?:cannot|not|no|nor)(?: be)?(?: (?:defen|dodg)\w+(?: against)? n?or)? ${stem}`,
    ).test(text);
  const panic = says('panics?');
  const effects: Effects = {
    harmless: damage === 0,
    ignoresArmor: says('ignor(?:es?|ing) (?:all )?armor|armor has no effect'),
    noDefence: isBarred('defen'),
    noDodge: isBarred('dodg'),
    outright: outrightIn(text),
    stress,
    stressIfHit: stress !== undefined && needsHit(text, 'stress'),
    panic,
    panicIfHit: panic && needsHit(text, 'panic'),
  };
  const figures = Object.entries({ dice, damage, stress });
  return {
    dice,
    damage,
    piercing: says('piercing') || /\bAP\b/.test(row),
    isAutomatic: dice === undefined && damage !== undefined && /\bno roll\b|\bautomatic/.test(text),
    effects: Object.fromEntries(Object.entries(effects).filter(([, value]) => value)),
    unread: figures.flatMap(([term, value]) => (value === undefined && says(`(?<!any )${term}`) ? term : [])),
  };
}
