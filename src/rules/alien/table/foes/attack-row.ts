import { MOST_STRESS, type Effects } from '../attack-effects';
import { FIGURES } from './foe-figures';
import { plainText } from './row-text';

// Reads the figures of a creature's attack from a row that the GM has typed or pasted.

export interface AttackRow {
  dice?: number;
  damage?: number;
  piercing: boolean;
  /** The damage is done with no attack roll. */
  isAutomatic: boolean;
  /** The row speaks of more people than one. */
  mayStrikeSeveral: boolean;
  effects: Effects;
  /** What the row speaks of and does not plainly settle. The GM is told, and none of it is applied. */
  unread: string[];
}

const RANGES = {
  dice: FIGURES.attack,
  damage: FIGURES.damage,
  stress: { min: 1, max: MOST_STRESS },
};
type Term = keyof typeof RANGES;

const TERM = '(dice|damage|stress)';
/** A number with whatever makes it no plain figure, such as a sign, a die, a sum or a range. */
const NUMBER = String.raw`([+-]?\d*d?\d+(?:(?:[-/]| ?\+ ?| to | or )\d*d?\d+(?! ?stress)|[.,]\d(?! ?[\da-z]))*)`;
/** One pass from left to right, so that "dice 8 damage 2" gives the 8 to the dice alone. */
const FIGURE = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${NUMBER} ?${TERM}\b(?! ?[:=] ?\d)|${TERM}(?: ?[:=]| of| (?:rises|increases|goes up) by)? ?${NUMBER})`,
  'gu',
);
/** Words beside a number which make it something other than what the attack rolls or does. */
const NOT_DEALT_BEFORE = /\b(?:heals?|regains?|recovers?|relieves?|removes?|sheds?|reduces?|loses?|minus) $/;
const NOT_DEALT_AFTER = /^ (?:less|fewer|more|extra|per|for (?:each|every)|(?:each|every) (?:round|turn))\b/;

/** The one value that a row gives a term. Only stress may have a plus sign, since "+2 dice" is a modifier. */
function figureIn(text: string, term: Term): number | undefined {
  const values = [...text.matchAll(FIGURE)].flatMap(
    ({ 0: all, 1: before, 2: first, 3: second, 4: after, index }) => {
      const written = (before ?? after ?? '').replace(term === 'stress' ? /^\+/ : /^$/, '');
      const isAside =
        /^[+-]/.test(written) ||
        NOT_DEALT_BEFORE.test(text.slice(0, index)) ||
        NOT_DEALT_AFTER.test(text.slice(index + all.length));
      if ((first ?? second) !== term || isAside) return [];
      return /^\d+$/.test(written) ? Number(written) : NaN;
    },
  );
  const [value, other] = new Set(values);
  const { min, max } = RANGES[term];
  return value !== undefined && other === undefined && value >= min && value <= max ? value : undefined;
}

const HIT = String.raw`\b(?:hits?|damaged?|hurt|success\w*|succeeds)\b`;
const ON_A_HIT = new RegExp(String.raw`\b(?:if|when|on|upon|who|anyone)\b[^,;]*${HIT}|\ba hit\b|^ ?hit:`);
/** A condition other than a hit, which only the table can judge. */
const ON_SOMETHING_ELSE = /\b(?:miss(?:es|ed)?|fail\w*|unless|otherwise|not hit|no damage|or (?:\w+ ){0,3}$)/;

/** When the stress or panic that a row speaks of follows, going by its sentence: "If it hits, panic" or "panic on a hit". */
function whenOf(text: string, word: string): 'always' | 'on a hit' | 'unclear' {
  const sentence = text.split(/[.;!\n]/).find((each) => each.includes(word)) ?? '';
  const at = sentence.indexOf(word);
  const [earlier, [clause = '', next = '', beyond]] = [
    sentence.slice(0, at).split(','),
    sentence.slice(at).split(','),
  ];
  const conditions = [
    ...earlier.slice(0, -1).filter((each) => /(?:^|[:(-]) ?(?:if|when|on|upon|unless)\b|^ ?hit:/.test(each)),
    earlier.at(-1) ?? '',
    clause,
    ...(beyond === undefined && /^ ?(?:if|when|on|unless)\b/.test(next) ? [next] : []),
  ];
  if (conditions.some((each) => ON_SOMETHING_ELSE.test(each))) return 'unclear';
  if (conditions.some((each) => ON_A_HIT.test(each))) return 'on a hit';
  return conditions.some((each) => /\bif\b/.test(each)) ? 'unclear' : 'always';
}

const KILLS = /\b(?:kills?|killed|death|dies|dead)\b/;
const BREAKS = /\b(?:breaks?(?! free)|broken)\b/;

function outrightIn(text: string): Effects['outright'] {
  const [, before = '', after = ''] = /([^.;,:\n]*)\b(?:any damage|if damaged)\b([^.;\n]*)/.exec(text) ?? [];
  const result = [after, before].find((each) => KILLS.test(each) || BREAKS.test(each));
  if (!result) return undefined;
  return KILLS.test(result) ? 'kills' : 'breaks';
}

/** A row without the name that it starts with, so that "Panic attack: 8 dice" calls for no panic. */
function withoutName(text: string): string {
  const [name = ''] = /^[\p{L}'’ ]+(?=[:\n]| - )/u.exec(text) ?? [];
  const isRule =
    /^(?:dice|damage|stress|panic(?: roll)?|piercing|hit) ?$|\b(?:if|when|on a|any|no|not|cannot|must|ignores)\b/;
  return isRule.test(name) || name.trim().split(' ').length > 4 ? text : text.slice(name.length);
}

const ONLOOKERS = /\b(?:friendl\w+|allies|teammates|others|witness\w*|onlookers)\b/;
const SEVERAL = /\b(?:every(?:one|body)|any(?:one|body)|all|each|both|several|targets|victims|zone|area)\b/;
const STRAY_NUMBER = /(?<![\p{L}\d])[+-]?\d*d?\d+/gu;

export function readAttackRow(row: string): AttackRow {
  const whole = plainText(row);
  const text = withoutName(whole);
  const says = (pattern: string, within: string = text): boolean =>
    new RegExp(
      String.raw`(?<!\b(?:no|not|never|without) (?:causes? )?(?:an? |any )?(?:armor-)?)\b(?:${pattern})\b`,
    ).test(within);
  const isBarred = (stem: string, other: string): boolean =>
    new RegExp(
      String.raw`\b(?:cannot|not|no|nor|impossible to)(?: be)?(?: ${other}\w+(?: against)?(?: n?or|,| ?/))? ?${stem}|\b(?:un|in)${stem}|\bonly be ${other}`,
    ).test(whole);
  const [stressWhen, panicWhen] = [whenOf(text, 'stress'), whenOf(text, 'panic')];
  const [dice, damage] = [figureIn(text, 'dice'), figureIn(text, 'damage')];
  const stress = stressWhen === 'unclear' ? undefined : figureIn(text, 'stress');
  const panicClause = text.split(/[.;,!\n]/).find((each) => each.includes('panic')) ?? '';
  const isForOnlookers = ONLOOKERS.test(panicClause);
  const isForTarget = !isForOnlookers || /\b(?:victim|target|they) and\b/.test(panicClause);
  const panic = says('panics?') && panicWhen !== 'unclear' && isForTarget;
  const piercing = says(String.raw`armor-piercing|piercing(?= ?(?:[,;.:|\n)]|$|and\b|damage|attack|\d))`);
  const effects: Effects = {
    harmless: damage === 0,
    ignoresArmor: says(
      '(?:ignor|bypass)(?:es?|ing)? (?:all )?armor|armor (?:has no effect|is ignored|does not (?:help|count|apply|protect))',
    ),
    noDefence: isBarred('defen', 'dodg'),
    noDodge: isBarred('dodg', 'defen'),
    outright: outrightIn(text),
    stress,
    stressIfHit: stress !== undefined && stressWhen === 'on a hit',
    panic,
    panicIfHit: panic && panicWhen === 'on a hit',
  };
  const lacks = (value: number | undefined, term: Term): boolean =>
    value === undefined &&
    says(String.raw`(?<!any |causes |deals |does )${term}|(?<=\d ?)${term}|${term}(?=:? ?d?\d)`);
  const unsettled = {
    dice: lacks(dice, 'dice'),
    damage: lacks(damage, 'damage'),
    stress: lacks(stress, 'stress'),
    panic: !panic && isForTarget && says('panics?', whole),
    'the panic of others': isForOnlookers,
    piercing: !piercing && says('piercing', whole),
    armor: !effects.ignoresArmor && /\barmor\b(?!-piercing)/.test(whole),
    blocking: /\b(?:un)?(?:block|parr)(?:ed|able|ied)\b/.test(text),
    'killing or breaking outright': !effects.outright && (KILLS.test(text) || BREAKS.test(text)),
  };
  // With either figure missing, a number that belongs to nothing may well be that figure.
  const isShort = (dice === undefined || damage === undefined) && !unsettled.dice && !unsettled.damage;
  const strays = isShort ? (text.replaceAll(FIGURE, '').match(STRAY_NUMBER) ?? []) : [];
  const unread = Object.entries(unsettled).flatMap(([what, isSo]) => (isSo ? what : []));
  return {
    dice,
    damage,
    piercing,
    isAutomatic:
      dice === undefined &&
      damage !== undefined &&
      /\b(?:no|without an?) (?:attack )?roll\b|\bautomatic(?:ally)? hits?\b|\bhits automatically\b|\bautomatic[^.;\n]*damage|damage[^.;\n]*\bautomatic/.test(
        text,
      ),
    mayStrikeSeveral: SEVERAL.test(whole),
    effects: Object.fromEntries(Object.entries(effects).filter(([, value]) => value)),
    unread: [...unread, ...new Set(strays.map((number) => `the number ${number}`))],
  };
}
