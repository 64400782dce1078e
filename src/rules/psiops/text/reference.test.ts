import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_HOUSE_RULES } from '../house-rules';
import { psiopsReference } from './reference';

test('docs/psiops.md lists the same rulings as the reference', () => {
  const documented = readFileSync('docs/psiops.md', 'utf8')
    .split('## Rulings')[1]
    .split('\n')
    .filter((line) => line.startsWith('- '));
  const ruled = psiopsReference(DEFAULT_HOUSE_RULES).filter(({ rulings }) => rulings.length > 0);
  expect(documented).toEqual(ruled.map(({ title, rulings }) => `- **${title}.** ${rulings.join(' ')}`));
});
