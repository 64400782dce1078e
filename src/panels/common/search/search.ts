import MiniSearch, { type Query } from 'minisearch';
import { searchTerms, searchText, wordsOf, wordsToFind } from '../../../rules/core/text/words';
import { stemOf, subjectOf, inContext, withoutStopWords } from './english';

export interface Searchable {
  title: string;
  body: string;
}

export type Search<T> = (query: string) => T[];

/** A word is filed as written, by its stem and by its subject, so the closer a form is, the more of these it matches. */
function termsOf(word: string): string[] {
  const subject = subjectOf(word);
  return [word, `stem:${stemOf(word)}`, ...(subject ? [`subject:${subject}`] : [])];
}

/** The numbers of edits to try, fewest first. Two swapped letters are two edits, so any word of five letters is allowed that many. */
function typosIn(word: string): number[] {
  return [1, 2].filter((edits) => word.length >= edits + 3);
}

/** Finds the items that answer a few words or a question, best first. */
export function rankedSearch<T>(items: readonly T[], describe: (item: T) => Searchable): Search<T> {
  const documents = items.map((item, id) => ({ id, ...describe(item) }));
  const index = new MiniSearch({
    fields: ['title', 'body'],
    tokenize: (text) => inContext(wordsToFind(text)),
    processTerm: termsOf,
    searchOptions: {
      tokenize: (term) => [term],
      processTerm: (term) => term,
      boost: { title: 10 },
      // An entry named for the subject outranks one that only mentions the word.
      boostTerm: (term) => (term.startsWith('subject:') ? 4 : 1),
      weights: { fuzzy: 0.2, prefix: 0.6 },
    },
  });
  index.addAll(documents);

  /** Only a word that is found in no form is taken for a typo. */
  function anyFormOf(word: string): Query {
    const forms: Query = { combineWith: 'OR', queries: termsOf(word), prefix: (term) => term === word };
    const typos = typosIn(word).map((fuzzy): Query => ({
      combineWith: 'OR',
      queries: [word, `stem:${stemOf(word)}`],
      fuzzy,
    }));
    return [forms, ...typos].find((query) => index.search(query).length > 0) ?? forms;
  }

  return (query) => {
    const words = wordsOf(query);
    const terms = searchTerms(query);
    // The index holds only words, so a sign or a symbol is looked for in the text itself.
    if (terms.length > 0 && terms.every((term) => !/^[\p{L}\p{N}]/u.test(term)))
      return items.filter((item) => {
        const { title, body } = describe(item);
        const text = searchText(`${title} ${body}`);
        return terms.every((term) => text.includes(term));
      });
    const queries = withoutStopWords(inContext(words)).map(anyFormOf);
    const withAll = index.search({ combineWith: 'AND', queries });
    const found = withAll.length > 0 ? withAll : index.search({ combineWith: 'OR', queries });
    const named = documents.filter(
      ({ title }) => wordsOf(title).toSorted().join() === words.toSorted().join(),
    );
    return [...new Set([...named, ...found].map(({ id }) => Number(id)))].flatMap((id) => items[id] ?? []);
  };
}

/** Keeps, in their order, the items that have every word or part of a word. If none has, it gives the nearest. */
export function listFilter<T>(items: readonly T[], describe: (item: T) => Searchable): Search<T> {
  const texts = items
    .map(describe)
    .map(({ title, body }) => `${title} ${body}`)
    .map((text) => [searchText(text), ...wordsToFind(text)].join(' '));
  let nearest: Search<T> | undefined;
  return (query) => {
    const terms = searchTerms(query);
    const kept = items.filter((_, index) => terms.every((term) => texts[index]?.includes(term)));
    return kept.length > 0 ? kept : (nearest ??= rankedSearch(items, describe))(query);
  };
}
