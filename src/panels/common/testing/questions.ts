import { expect, test } from 'vitest';
import { referenceSearch } from '../reference/reference-search';

/**
 * Each row is a query, and then the entries that answer it, any of which may come first. The `loose` queries
 * have an answer whose title shares no word with them, and it must be among the three that the tray shows open.
 */
export function testQuestions(entries, rows, loose = []) {
  const search = referenceSearch(entries);

  test.each(rows)('“%s” finds %s first', (query, ...titles) => {
    expect(titles).toContain(search(query)[0]?.title);
  });

  test.each(loose)('“%s” finds %s among the first three', (query, title) => {
    expect(
      search(query)
        .slice(0, 3)
        .map((entry) => entry.title),
    ).toContain(title);
  });

  test('every entry comes first for its own title', () => {
    expect(entries.map(({ title }) => search(title)[0]?.title)).toEqual(entries.map(({ title }) => title));
  });
}
