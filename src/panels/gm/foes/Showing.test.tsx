import { expect, test } from 'vitest';
import { gmScreen } from '../testing/screen';

test.each([
  ['sojourner', /Vulnerable is one of its statuses/],
  ['psiops', /A swarm’s armor and damage follow its HP/],
  ['twilight', /Its shove tells its Strength/],
  ['alien', /each of its places in the order/],
])('in %s, the GM is told what players learn of a foe by default', async (game, told) => {
  const { tap, top } = await gmScreen(game);
  await tap('Add a foe');
  expect(await top().findByText(/its attack tells the target/)).toHaveTextContent(told);
});
