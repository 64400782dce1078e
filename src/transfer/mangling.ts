import { DoubtfulFile, ImportRefusal } from './refusal';

// What mail, chat apps and editors do to text. It is named to the player, and never repaired: a repair would be a guess.

const ADVICE = 'Send the backup file itself, as an attachment.';

const changed = (how: string): string => `This backup was changed on the way: ${how}. ${ADVICE}`;

/** Signs in a backup that does not parse. The first that shows is the cause. */
const SIGNS: readonly [sign: RegExp, how: string][] = [
  [/&(?:quot|#34|#x22);format|<br\s*\/?>\s*"characters"/, 'it was turned into a web page’s text'],
  [/[“”„]format(?:Version)?[“”]/, 'its quotation marks were curled'],
  [/=\r?\n/, 'it is in a mail message’s own encoding'],
  [/^> ?[>\s]*["{]/m, 'it was quoted in a reply'],
  [/(?:^|":) *[\u00a0\u200b]/m, 'its spaces were swapped for special ones'],
  // A line that ends with a string still open.
  [
    /^[^"\r\n]*(?:"(?:[^"\\\r\n]|\\.)*"[^"\r\n]*)*"(?:[^"\\\r\n]|\\.)*\\?[\r\n]+(?=[^]*\})/m,
    'its long lines were broken',
  ],
];

/** Enough to meet any of the signs, and little enough to search quickly. */
const SAMPLE_LENGTH = 50_000;

export function refusalIfMangled(text: string): ImportRefusal | null {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const found = SIGNS.find(([sign]) => sign.test(sample));
  return found ? new ImportRefusal(changed(found[1])) : null;
}

/** UTF-16 without its byte-order mark is read as UTF-8, which leaves a zero beside every letter. */
export function refusalIfUnmarked(text: string): ImportRefusal | null {
  return text.includes([...'format'].join('\0'))
    ? new ImportRefusal(changed('it was saved again as UTF-16, without the mark that says so'))
    : null;
}

/**
 * Signs in a backup that does parse. Format 1 wrote `&`, `<` and `>` as they are, so escaping them for a web page
 * changes the player's text and nothing else. A player may also have typed `&amp;`, which is why this is only a doubt.
 */
export function doubtAbout(json: string): DoubtfulFile | null {
  const doubt = (what: string): DoubtfulFile =>
    new DoubtfulFile(`This backup looks changed on the way: ${what}. ${ADVICE}`);
  const [escape] = /&(?:amp|lt|gt|#\d+|#x[\da-f]+);/i.exec(json) ?? [];
  if (escape && !/[<>]|&(?!#?\w+;)/.test(json))
    return doubt(`it has a web page’s escapes, such as ${escape}`);
  if (json.includes('\ufffd'))
    return doubt('it was saved again in another encoding, and some letters cannot be read');
  return null;
}
