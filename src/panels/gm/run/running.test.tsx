import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { everyGame } from '../../../rules/core/testing/every-game';
import { saltHarbor } from '../../../rules/gm/testing/missions';
import { gmScreen } from '../testing/screen';

const foesOf = (gm) => gm.sheet().foes.map(({ name }) => name);

test('a scene is staged out of order, takes the survivors at a tap, and ends in the journal', async () => {
  const gm = await gmScreen('alien', saltHarbor('alien'));
  await gm.tap('Start Salt Harbor');
  expect(screen.getByText('Knows the tides.')).toBeVisible();
  await gm.tap('3 The voice', 'Keep survivors');
  expect(foesOf(gm)).toEqual(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4', 'Colonel']);
  await gm.tap('End mission', 'End it');
  expect(foesOf(gm)).toEqual([]);
  await gm.open('Journal');
  expect(await screen.findByText('Scene 3: The voice')).toBeVisible();
  expect(screen.getAllByText('Salt Harbor').length).toBeGreaterThan(0);
});

test('a mission that is erased while it runs leaves its foes, and can still be ended', async () => {
  const gm = await gmScreen('psiops', saltHarbor());
  await gm.tap('Start Salt Harbor');
  await act(async () => (await gm.tab.characters.missions()).change('salt', () => null));
  await screen.findByText(/scenes are not on this device/);
  expect(foesOf(gm)).toHaveLength(4);
  await gm.tap('End mission', 'End it');
  expect(gm.sheet().mission).toBeNull();
});

test.each(
  everyGame([
    ['psiops', 'attack…', ['Attack']],
    ['alien', 'attack…', ['Roll', 'Done']],
    ['twilight', 'attack…', ['Roll', 'Done']],
    ['beam-saber', 'consequence…', ['Inflict it']],
    ['sojourner', 'attack…', ['Attack']],
  ]),
)('in %s, four guards attack in at most 3 taps and one for each target', async (game, verb, ending) => {
  const gm = await gmScreen(game, saltHarbor(game));
  await gm.tap('Start Salt Harbor', `Guard group: ${verb}`, 'Ann', 'Bo', ...ending);
  const { events } = gm.character.open.store.getState().latest;
  const attacks = events.flatMap(({ label }) => /^Guard \d at (.*)/.exec(label)?.[1] ?? []);
  expect(attacks).toEqual(['Ann', 'Bo', 'Ann', 'Bo']);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a foe that has acted holds back from its group’s attack, and another can be given its own target', async () => {
  const gm = await gmScreen('psiops', saltHarbor());
  await gm.tap('Start Salt Harbor', 'Start a fight', /^Guard 1/, 'Has acted', 'Done');
  await gm.tap('Guard group: attack…', 'Ann', /^Guard 4/, 'Attack');
  expect(gm.sheet().foes.map(({ attacked }) => attacked)).toEqual([[], ['Ann'], ['Ann'], ['Bo']]);
});

test('a group’s real dice are asked for by each foe’s name', async () => {
  const gm = await gmScreen('alien', saltHarbor('alien'));
  await gm.tap('Start Salt Harbor', 'Guard group: attack…', 'Ann', 'Use my dice', '1 six');
  expect(screen.getByRole('group', { name: /^Guard 2 · Attack/ })).toBeVisible();
  await gm.tap('No sixes', 'No sixes', '2 sixes');
  expect(screen.getByRole('status', { name: 'Result' })).toHaveTextContent('Guard 4 hits with 2 successes');
});

test.each([
  ['the first', [1], [], [8, 6]],
  ['the second', [2], [], [6, 8]],
  ['one, once the GM gives it to all', [2], ['Ambush or helpless target +2'], [8, 8]],
  ['both, once the GM takes it away', [1, 2], ['Ambush or helpless target +2'], [6, 6]],
])('in a group’s attack, each foe has its own ambush: %s', async (_, ambushers, taps, pools) => {
  const gm = await gmScreen('alien');
  const { dispatch } = gm.character.open.store.getState();
  act(() => {
    dispatch({ type: 'addFoes', name: 'Guard', count: 2, hidden: false, figures: { attack: 6 } });
    for (const number of ambushers)
      dispatch({ type: 'setStatus', id: gm.sheet().foes[number - 1].id, status: 'Ambushing', isOn: true });
  });
  await gm.tap('Guard group: attack…', 'Ann', ...taps, 'Roll');
  const { events } = gm.character.open.store.getState().latest;
  expect(events.flatMap(({ dice }) => dice?.length ?? [])).toEqual(pools);
});

test('in a mixed group’s attack, each foe fires at its own rate, and its line says so', async () => {
  const gm = await gmScreen('twilight');
  const { dispatch } = gm.character.open.store.getState();
  act(() => {
    dispatch({ type: 'addFoes', name: 'Guard', count: 2, hidden: false, figures: { rateOfFire: 4 } });
    const [, { id, figures }] = gm.sheet().foes;
    dispatch({ type: 'editFoe', id, edit: { figures: { ...figures, rateOfFire: 2 } } });
  });
  await gm.tap('Guard group: attack…', 'Ann');
  expect(gm.top().getByRole('button', { name: /^Guard 1/ })).toHaveTextContent('at Ann · Ammo dice 4');
  expect(gm.top().getByRole('button', { name: /^Guard 2/ })).toHaveTextContent('at Ann · Ammo dice 2');
});
