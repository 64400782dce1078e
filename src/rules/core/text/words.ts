/** Lower case with no accents or apostrophes, so that "Zoë’s", "zoe's" and "zoes" are one word. */
export function fold(text: string): string {
  return text
    .replaceAll(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase();
}

/** The words of a query. Any space, hyphen or other mark ends one. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words that a text is found by. "Multi-tool" is found by "multitool" as well as by each half. */
export function wordsToFind(text: string): string[] {
  const hyphenated = fold(text).match(/[\p{L}\p{N}]+(?:\p{Pd}[\p{L}\p{N}]+)+/gu) ?? [];
  return [...wordsOf(text), ...hyphenated.map((word) => wordsOf(word).join(''))];
}

/** A text as a search box compares it. A typed hyphen finds a minus sign, which keyboards lack. */
export function searchText(text: string): string {
  return fold(text).replaceAll(/[−\p{Pd}]/gu, '-');
}

/**
 * What a `searchText` must hold to answer a query: its words, and a number with its sign. A query with no word in it, such as
 * "+", is looked for as it was typed.
 */
export function searchTerms(query: string): string[] {
  const typed = searchText(query);
  const terms = typed.match(/(?<![\p{L}\p{N}])[+-]\p{N}+|[\p{L}\p{N}]+/gu) ?? typed.match(/\S+/g);
  // An apostrophe is folded away, so nothing holds one.
  return terms ?? (query.trim() ? [query.trim()] : []);
}
