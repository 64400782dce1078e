import { checkBackup, claimsToBeBackup, FORMAT, type Backup } from './format';
import { ImportRefusal, LIMITS } from './refusal';
import { REPAIRS } from './repairs';

/** How many stray opening braces may stand in the words before a backup. */
const MOST_FALSE_STARTS = 20;

/** Where the object that opens at `start` ends; null if the text ends first. */
function endOfObject(text: string, start: number): number | null {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const char = text[index];
    if (inString) {
      if (char === '\\') index += 1;
      else if (char === '"') inString = false;
    } else if (char === '"') {
      inString = true;
    } else if (char === '{' || char === '[') {
      if (++depth > LIMITS.nesting)
        throw new ImportRefusal(
          `This is nested more than ${LIMITS.nesting} levels deep, which no backup is.`,
        );
    } else if ((char === '}' || char === ']') && --depth === 0) {
      return index + 1;
    }
  }
  return null;
}

type Search = { data: unknown } | { failure: string | null };

/** Finds the backup among whatever words and marks surround it. */
function search(text: string): Search {
  const opening = /\{\s*"/g;
  let failure: string | null = null;
  for (let tries = 0, match; tries < MOST_FALSE_STARTS && (match = opening.exec(text)); tries++) {
    const end = endOfObject(text, match.index);
    if (end === null) {
      failure ??= 'This backup is cut short: its end is missing. Copy or send the whole of it again.';
      continue;
    }
    try {
      const data: unknown = JSON.parse(text.slice(match.index, end));
      if (claimsToBeBackup(data)) return { data };
      opening.lastIndex = end;
    } catch (error) {
      failure ??= `This backup is damaged, and is no longer valid JSON (${error instanceof Error ? error.message : ''}).`;
    }
  }
  return { failure };
}

export interface ReadBackup {
  backup: Backup;
  /** What the player should check, if reading it took a guess. */
  caveat?: string;
}

/** Reads a backup out of text, judging by content alone. Throws an `ImportRefusal` that names the cause. */
export function readBackup(original: string): ReadBackup {
  if (original.trim() === '') throw new ImportRefusal('This is empty, so there is nothing to import.');
  let text = original;
  let result = search(text);
  if ('data' in result) return { backup: checkBackup(result.data) };

  const resemblesBackup = new RegExp(`format\\W.{0,16}${FORMAT}|"characters"\\s*:\\s*\\[\\s*\\{`, 's').test(
    text,
  );
  if (!resemblesBackup) {
    const cutAtStart = /^\s*\{\s*("[^]{0,24})?$/.test(text) && !text.includes('}');
    throw new ImportRefusal(
      cutAtStart
        ? 'This is cut short: only its first few characters are here.'
        : 'This is not a Dogtag backup.',
    );
  }

  let { failure } = result;
  for (const { apply, caveat } of REPAIRS) {
    const repaired = apply(text);
    if (repaired === text) continue;
    result = search((text = repaired));
    if ('data' in result) return { backup: checkBackup(result.data), caveat };
    failure ??= result.failure;
  }
  throw new ImportRefusal(
    failure ?? 'This is not a whole Dogtag backup: its "format" field, at the start, is missing.',
  );
}
