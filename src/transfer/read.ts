import { checkBackup } from './check';
import { FORMAT } from './to-backup';
import type { Backup } from './format';
import { DoubtfulFile, ImportRefusal, NoBackup } from './refusal';

/** A backup opens with a brace and one of its own fields, whichever comes first. */
const OPENING = /\{\s*"(?:format"\s*:\s*"dogtag|formatVersion|characters|teammates|books|sharedAt)"/;

/** Where the object that opens at `start` ends; null if the text ends first. */
function endOfObject(text: string, start: number): number | null {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const char = text[index];
    if (inString) {
      if (char === '\\') index += 1;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === '{') depth += 1;
    else if (char === '}' && --depth === 0) return index + 1;
  }
  return null;
}

/** Whether the text is, or was, a backup. */
export function namesFormat(text: string): boolean {
  return new RegExp(`formatVersion|format\\W.{0,16}${FORMAT}`, 's').test(text);
}

const ADVICE = 'Send the backup file itself, as an attachment.';

/** Mail, chat apps and editors change text in many ways. None is repaired, since a repair would be a guess. */
export const DAMAGED_BACKUP = `This backup is cut short or was changed on the way, most likely by mail or a chat app. ${ADVICE}`;

/**
 * A sign, in a backup that does parse, that the player's text has been changed. Format 1 wrote `&`, `<` and `>` as they
 * are, so escaping them for a web page changes nothing else. A player may also have typed `&amp;`, so the app asks.
 */
function suspectTextIn(json: string): string | undefined {
  const escape = /[<>]|&(?!#?\w+;)/.test(json) ? null : /&(?:amp|lt|gt|#\d+|#x[\da-f]+);/i.exec(json);
  return (escape ?? /\ufffd/.exec(json))?.[0];
}

/**
 * Reads a backup out of text, which may have words or a code fence around it. Throws an `ImportRefusal` that names
 * the cause. With `asItIs`, the player has vouched for a file that looks changed.
 */
export function readBackup(text: string, asItIs: boolean = false): Backup {
  if (text.trim() === '') throw new ImportRefusal('This is empty, so there is nothing to import.');
  if (!namesFormat(text) && !/"teammates"\s*:\s*\[/.test(text))
    throw new NoBackup(
      'This is not a Dogtag backup or link, a Foundry export, or rows with headings that Dogtag knows.',
    );
  const start = (OPENING.exec(text) ?? /^\s*\{\s*"/.exec(text))?.index ?? text.length;
  const json = text.slice(start, endOfObject(text, start) ?? start);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new ImportRefusal(DAMAGED_BACKUP);
  }
  const backup = checkBackup(data);
  const suspect = asItIs ? undefined : suspectTextIn(json);
  if (suspect)
    throw new DoubtfulFile(`This backup looks changed on the way: its text has ${suspect} in it. ${ADVICE}`);
  return backup;
}
