import type { ReferenceEntry } from '../../../rules/core/text/reference';
import { rankedSearch, type Search } from '../search/search';

export function referenceSearch(entries: readonly ReferenceEntry[]): Search<ReferenceEntry> {
  return rankedSearch(entries, ({ title, text, rulings = [] }) => ({
    title,
    body: [text, ...rulings].join(' '),
  }));
}
