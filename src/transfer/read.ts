import { checkBackup } from './check';
import { FORMAT } from './filing';
import type { Backup } from './format';
import { doubtAbout, refusalIfMangled, refusalIfUnmarked } from './mangling';
import { ImportRefusal, NoBackup } from './refusal';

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

function whyNoBackup(text: string): ImportRefusal {
  if (text.trim() === '') return new ImportRefusal('This is empty, so there is nothing to import.');
  if (/^\s*\{\s*("[^}]{0,24})?$/.test(text))
    return new ImportRefusal('This is cut short: only its first few characters are here.');
  return (
    refusalIfUnmarked(text) ??
    new NoBackup(
      'This is not a Dogtag backup or link, a Foundry export, or rows with headings that Dogtag knows.',
    )
  );
}

/**
 * Reads a backup out of text, which may have words or a code fence around it. Throws an `ImportRefusal` that names
 * the cause. With `asItIs`, the player has vouched for a file that looks changed.
 */
export function readBackup(text: string, asItIs: boolean = false): Backup {
  if (!namesFormat(text) && !/"(?:characters|teammates)"\s*:\s*\[/.test(text)) throw whyNoBackup(text);
  const start = (OPENING.exec(text) ?? /^\s*\{\s*"/.exec(text))?.index;
  const refuse = (otherwise: string): ImportRefusal =>
    refusalIfMangled(text.slice(start ?? Math.max(0, text.indexOf('{')))) ?? new ImportRefusal(otherwise);
  if (start === undefined)
    throw refuse(
      'This is not a whole Dogtag backup: its start is missing. Copy or send the whole of it again.',
    );
  const end = endOfObject(text, start);
  if (end === null)
    throw refuse('This backup is cut short: its end is missing. Copy or send the whole of it again.');

  const json = text.slice(start, end);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw refuse(
      `This backup is damaged, and is no longer valid JSON (${error instanceof Error ? error.message : ''}). Send the backup file itself, as an attachment.`,
    );
  }
  const backup = checkBackup(data);
  const doubt = asItIs ? null : doubtAbout(json);
  if (doubt) throw doubt;
  return backup;
}
