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
