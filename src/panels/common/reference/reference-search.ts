import type { ReferenceArticle } from '../../../rules/core/text/reference';
import { rankedSearch, type Search } from '../search/search';

export function referenceSearch(entries: readonly ReferenceArticle[]): Search<ReferenceArticle> {
  return rankedSearch(entries, ({ title, text, rulings = [] }) => ({
    title,
    body: [text, ...rulings].join(' '),
  }));
}
