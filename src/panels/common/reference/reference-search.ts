import MiniSearch from 'minisearch';
import type { ReferenceEntry } from '../../../rules/core/text/reference';

/** Apostrophes of either kind are dropped, so that "ally’s", "ally's" and "allys" are one word. */
function words(text: string): string[] {
  return text.replaceAll(/['’‘ʼ`]/g, '').split(/[^\p{L}\p{N}]+/u);
}

/** A prefix cannot have a typo in it, so "suppressing" is filed under "suppress" too, where a typo can find it. */
function withStem(word: string): string[] {
  const term = word.toLowerCase();
  return [...new Set([term, term.replace(/(?<=\w{4})(ing|ed)$/, '')])];
}

export function referenceSearch(entries: readonly ReferenceEntry[]): (query: string) => ReferenceEntry[] {
  const index = new MiniSearch({
    fields: ['title', 'body'],
    tokenize: words,
    processTerm: withStem,
    searchOptions: { processTerm: (term) => term.toLowerCase() },
  });
  index.addAll(
    entries.map(({ title, text, rulings = [] }, id) => ({ id, title, body: [text, ...rulings].join(' ') })),
  );

  // Two swapped letters are two edits, so any word of five letters is allowed that many.
  const fuzzy = (term: string): number => (term.length < 4 ? 0 : Math.min(2, term.length - 3));
  return (query) =>
    index
      .search(query, {
        prefix: true,
        fuzzy,
        combineWith: 'AND',
        boost: { title: 6 },
        weights: { fuzzy: 0.2, prefix: 0.6 },
      })
      .flatMap(({ id }) => entries[Number(id)] ?? []);
}
