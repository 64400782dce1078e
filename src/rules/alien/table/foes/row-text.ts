// Brings the many ways of writing a row of a creature's attacks down to a few, for `readAttackRow`.

// prettier-ignore
const NUMBER_WORDS = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten',
  'eleven', 'twelve', 'thirteen', 'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];

const END = String.raw`(?= ?(?:[,;.|\n)]|$))`;
const NO = String.raw` ?[:=] ?(?:no?|false|none|n/a|0|-+|[☐✗])${END}`;

/** Applied in order. A spreadsheet's columns arrive as lines of "Heading: cell". */
const REWRITES: [RegExp, string][] = [
  [/[\p{Pd}−]/gu, '-'],
  [/[*_]/g, ''],
  [/[^\S\n]+/g, ' '],
  [/\bcan['’]t\b|\bcan not\b/g, 'cannot'],
  [/n['’]t\b/g, ' not'],
  [/armour/g, 'armor'],
  [/\bdmg\b(?:\.(?= ?\d))?/g, 'damage'],
  [/\bap\b|\ba\.p\.?(?!\w)|\barmor[ -]piercing\b|\bpierces armor\b/g, 'armor-piercing'],
  [/\bbase (?=dice|damage)|\bpoints? of (?=damage|stress)|(?<=stress) levels?\b/g, ''],
  [/\bstress (?:dice|die)\b/g, ''],
  [/^ ?(?:attack(?: roll)?|(?:dice )?pool) ?[:=] ?(?=\d)/gm, 'dice: '],
  [new RegExp(String.raw`\b(?:can (?:be )?)?(defen|dodg)\w+\??${NO}`, 'g'), 'no $1ing'],
  [new RegExp(String.raw`(?<=^|[,;.|(\d]) ?(?!damage)(?:[a-z-]+ ){0,2}(?!damage)[a-z-]+\??${NO}`, 'gm'), ''],
  [new RegExp(String.raw`\bno damage${END}|\bdamage${NO}`, 'g'), 'damage 0'],
  // "9D6" is nine dice, but "2D6 damage", "damage 2D6" and "2D6 rounds" are not.
  [
    /(?<!(?:damage|stress):? ?)\b(\d+)d6?\b(?: dice|(?= ?(?:[,;.|\n)]|$|\d+ damage|damage:? ?\d)))/g,
    '$1 dice',
  ],
  [/\b(\d+)(?: die|-dice)\b/g, '$1 dice'],
  [/\bdice: (\d+) dice/g, 'dice: $1'],
  [/(?<=^|[,;:|(] ?)(dice|damage) (?:- (\d+)|\((\d+)\))(?! ?(?:dice|damage|stress))/gm, '$1: $2$3'],
];

export function plainText(row: string): string {
  const text = row
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{L}+/gu, (word) =>
      NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word,
    );
  return REWRITES.reduce((plain, [pattern, replacement]) => plain.replaceAll(pattern, replacement), text);
}
