import { expect, test } from 'vitest';
import { wordsOf, wordsToFind } from './words';

test('case, accents, apostrophes, hyphens and spaces make no difference to a word', () => {
  expect(wordsOf("  ZOË’s   médic's first–aid ")).toEqual(['zoes', 'medics', 'first', 'aid']);
});

test('a hyphenated word is also found with no hyphen', () => {
  expect(wordsToFind('Multi-tool')).toEqual(['multi', 'tool', 'multitool']);
});
