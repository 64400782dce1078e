import { diff3Merge, type MergeRegion } from 'node-diff3';

/** Comparing is quadratic, so a stretch with more letters than this is compared by words, and then by lines. */
const MOST_PIECES = 4000;

const letters = (text: string): string[] => Array.from(text);
const words = (text: string): string[] => text.match(/\S+|\s+/g) ?? [];
const lines = (text: string): string[] => text.match(/[^\n]+\n*|\n+/g) ?? [];

/** Merges only the stretch in which the three differ, which is short when two tabs type in one place. */
function regionsOf(texts: string[][], longest: number): MergeRegion<string>[] | null {
  const [first = []] = texts;
  const shortest = Math.min(...texts.map(({ length }) => length));
  const agreeAt = (index: number): boolean => texts.every((text) => text.at(index) === first.at(index));
  let [start, end] = [0, 0];
  while (start < shortest && agreeAt(start)) start += 1;
  while (start + end < shortest && agreeAt(-1 - end)) end += 1;

  const [mine = [], base = [], theirs = []] = texts.map((text) => text.slice(start, text.length - end));
  if (Math.max(mine.length, base.length, theirs.length) > longest) return null;
  return [
    { ok: first.slice(0, start) },
    ...diff3Merge(mine, base, theirs, { excludeFalseConflicts: false }),
    { ok: first.slice(first.length - end) },
  ];
}

/** `added` with the stretch of `base` that it has at one end changed to `changed`. Null if it has none. */
function beside(base: string, added: string, changed: string): string | null {
  if (added.startsWith(base)) return changed + added.slice(base.length);
  return added.endsWith(base) ? added.slice(0, -base.length) + changed : null;
}

/** Null where both rewrote the same text. Of two additions mine is first, so that what I type next carries on from it. */
function textOf({ ok, conflict }: MergeRegion<string>): string | null {
  if (ok) return ok.join('');
  const [mine = '', base = '', theirs = ''] = [conflict.a, conflict.o, conflict.b].map((part) =>
    part.join(''),
  );
  if (!base) return mine + theirs;
  return mine === theirs ? mine : (beside(base, mine, theirs) ?? beside(base, theirs, mine));
}

function bothRewrites({ conflict }: MergeRegion<string>): string {
  return [conflict?.a.join(''), conflict?.b.join('')].filter(Boolean).join(' ');
}

/** The text with both sides' edits to `base`, each once. Two additions are two edits, even if they are alike. */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  if (mine === base) return theirs;
  const texts = [mine, base, theirs];
  const fine = regionsOf(texts.map(letters), MOST_PIECES)?.map(textOf);
  if (fine && !fine.includes(null)) return fine.join('');
  // Two rewrites of one word would come out as a jumble of their letters, so both are kept as whole words.
  return (regionsOf(texts.map(words), MOST_PIECES) ?? regionsOf(texts.map(lines), Infinity) ?? [])
    .map((region) => textOf(region) ?? bothRewrites(region))
    .join('');
}
