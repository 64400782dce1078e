import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { GAMES } from '../../../app/games';
import { seeded } from '../../../rules/core/testing/dice';
import { compared } from '../../../rules/core/text/comparison';
import { saltHarbor } from '../../../rules/gm/testing/missions';
import { layoutsOf } from '../games';
import { gmScreen } from '../testing/screen';

function mission(game, handouts) {
  const { scenes, ...rest } = saltHarbor(game);
  return { ...rest, briefing: '', scenes: [{ ...scenes[0], handouts, loot: [] }] };
}
const sentOn = (gm) => gm.sheet().sent?.handouts ?? [];

test('a private handout is not sent until someone is ticked, and a card’s is shown on the whole screen', async () => {
  const gm = await gmScreen(
    'alien',
    mission('alien', [{ id: 90, name: 'Act 1 agenda', text: 'Get the egg.', isPrivate: true }]),
  );
  await gm.tap('Start Salt Harbor', 'Send Act 1 agenda', 'Send');
  expect([gm.top().getByRole('alert').textContent, sentOn(gm)]).toEqual([
    'This one is private. Tick whom it is for.',
    [],
  ]);
  await gm.user.click(gm.top().getByRole('checkbox', { name: 'Bo' }));
  await gm.tap('Send');
  expect(sentOn(gm)).toMatchObject([{ to: [{ name: 'Bo' }], isAgenda: true }]);
  expect(await screen.findByRole('dialog', { name: 'Act 1 agenda' })).toHaveTextContent('Get the egg.');
  await gm.tap('Close');
  expect(screen.getByText('To Bo · Show it to Bo')).toBeVisible();
});

test('with no store, the GM is told why a picture cannot be sent, and can show it', async () => {
  const image = 'data:image/jpeg;base64,AAAA';
  const gm = await gmScreen('psiops');
  const picture = await (await gm.tab.characters.pictures()).add(image);
  const prepared = mission('psiops', [{ id: 90, name: 'Floor plan', text: '', picture, isPrivate: false }]);
  await (await gm.tab.characters.missions()).change(prepared.key, () => prepared);
  await gm.tap('Start Salt Harbor', 'Send Floor plan');
  await screen.findByText(/^Pictures cannot be sent, since this table is not live/);
  await gm.tap('Show it');
  expect(await screen.findByRole('img', { name: 'Floor plan' })).toHaveAttribute('src', image);
  expect(sentOn(gm)).toEqual([]);
});

test.each(GAMES)('in $id, Send gives an item that is typed', async ({ id }) => {
  const gm = await gmScreen(id);
  await gm.tap('Send', 'Give an item');
  await gm.paste('Name', 'Tuning fork');
  await gm.user.click((await gm.top().findAllByRole('button', { name: /^Give Tuning fork/ }))[0]);
  await gm.user.click(await screen.findByRole('button', { name: /^Give it to Ann/ }));
  expect(gm.sheet().sent.loot).toMatchObject([{ name: 'Tuning fork', to: { name: 'Ann' } }]);
});

test.each(GAMES)('in $id, the grid has a character’s attributes, skills and gear', async ({ id, load }) => {
  const { game } = await load();
  const { sheet } = game.play(game.blank(), game.quickStart('2026-03-01'), seeded(1));
  const [, { comparison }] = await layoutsOf(id);
  const titles = compared([comparison(sheet)]).map(({ title }) => title);
  // A new pilot has yet to declare any gear.
  const expected = id === 'beam-saber' ? ['Attributes', 'Actions'] : ['Attributes', 'Skills', 'Gear'];
  expect(titles).toEqual(expect.arrayContaining(expected));
});
