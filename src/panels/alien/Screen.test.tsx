import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { alien } from '../../rules/alien/game';
import { crew } from '../../rules/alien/testing/table';
import { Phone } from '../../store/testing/phone';
import { sharedTrays } from '../common/later';
import { sheetOnScreen } from '../common/testing/render';
import { alienModule } from './index';
import { later } from './later';

async function onScreen(given) {
  await Promise.all([later.load(), sharedTrays.load()]);
  return sheetOnScreen(alienModule, crew(given), new Phone(async () => alien).openTab());
}

test('a pool that is entered by counts has no face that was not given, in the result or the log', async () => {
  const { tap, myDice, character } = await onScreen({ ratings: { Wits: 4 }, stress: 2 });
  await tap(/^Roll Wits/);
  await myDice('1 six', 'No sixes and a 1');
  const [{ events, realDice }] = await character.open.log(null, 1);
  expect([realDice, events[0].dice.map(({ face }) => face)]).toEqual([true, [6, 0, 0, 0, 1, 0]]);
  expect(screen.getAllByRole('img', { name: /blank/ })).toHaveLength(4);
});

test('a bonus that is turned on for a skill stays on for that skill', async () => {
  const { tap, top } = await onScreen({
    talents: [{ name: 'Keen', modifiers: [{ on: 'Observation', amount: 2, always: false }] }],
  });
  await tap(/^Roll Observation/);
  await tap('Keen +2');
  await tap('Close');
  await tap(/^Roll Observation/);
  expect(top().getByRole('button', { name: 'Keen +2', pressed: true })).toBeVisible();
  expect(top().getByText(/^4 base/)).toBeVisible();
});

test('the free roller remembers its dice', async () => {
  const { tap, top, user } = await onScreen();
  const three = () => top().getByRole('radiogroup', { name: 'Dice' }).querySelectorAll('input')[2];
  await tap('Menu');
  await tap('Dice roller');
  await user.click(three());
  await tap('Close');
  await tap('Menu');
  await tap('Dice roller');
  expect(three()).toBeChecked();
});

test.each([
  ['12', 'Add', 62],
  ['20', 'Take away', 30],
  [' 7 ', 'Set', 7],
])('XP of 50, with “%s” typed and %s, is %i in one step', async (typed, way, xp) => {
  const { tap, user, number } = await onScreen({ xp: 50 });
  await tap('Dossier', 'tab');
  await tap('XP', 'spinbutton');
  await user.type(await screen.findByLabelText('Number'), typed);
  await tap(way);
  expect(number('XP')).toBe(xp);
  await tap('Undo');
  expect(number('XP')).toBe(50);
});

test('a bonus that was left on counts on Play, stays on when it is made the default, and passes to no other entry', async () => {
  const keen = (always, amount = 2) => ({ modifiers: [{ on: 'Observation', amount, always }] });
  const { tap, top, character } = await onScreen({ talents: [{ name: 'Keen', ...keen(false) }] });
  const edit = (id, change) =>
    act(() => void character.state.dispatch({ type: 'entry', list: 'talents', id, edit: change }));
  const dice = () =>
    top()
      .getByRole('button', { name: /^Roll Observation/ })
      .textContent.at(-1);
  await tap(/^Roll Observation/);
  await tap('Keen +2');
  await tap('Close');
  const seen = [dice()];
  edit(1, keen(true));
  seen.push(dice());
  edit(1, null);
  edit(null, { name: 'Visor', ...keen(true, -1) });
  expect([...seen, dice()]).toEqual(['4', '4', '1']);
});

test('Again leaves out what held for one roll only', async () => {
  const { tap, result } = await onScreen();
  await tap(/^Roll Ranged Combat/);
  await tap('Aimed +2');
  await tap('Partial cover −2');
  await tap('Roll');
  await tap('Done');
  await tap('Again');
  expect(result()).toHaveTextContent('Partial cover');
  expect(result()).not.toHaveTextContent('Aimed');
});

test('a push that was half entered is offered again after a start, and never called lost', async () => {
  const { tap, myDice, startEarly } = await onScreen({ ratings: { Wits: 4 } });
  await tap(/^Roll Wits/);
  await myDice('No sixes');
  await tap(/^Push/);
  await tap('1 six');
  await tap('Close');
  const readStorage = await startEarly();
  expect(screen.queryByText(/not applied/)).toBeNull();
  await readStorage();
  expect(screen.getByRole('button', { name: 'Enter the rest' })).toBeVisible();
});

test.each([
  ['No sixes', /solid/],
  ['1 six', /plain/],
])('after %s, Push is the bright button only if the roll failed', async (faces, look) => {
  const { tap, myDice, top } = await onScreen({ ratings: { Wits: 4 } });
  await tap(/^Roll Wits/);
  await myDice(faces);
  expect(top().getByRole('button', { name: /^Push/ }).className).toMatch(look);
});

test('a weapon’s row has the dice of its tray, and a push with real dice says what to pick up', async () => {
  const { tap, myDice, top } = await onScreen({
    ratings: { Agility: 2, 'Ranged Combat': 0 },
    stress: 2,
    talents: [{ name: 'Old wound', modifiers: [{ on: 'Agility', amount: -3, always: true }] }],
    weapons: [{ name: 'Rifle', bonus: 3 }],
  });
  // 2 − 3 + 3, though the skill alone would be raised to one die.
  await tap(/^Roll Rifle 2\+2 dice/);
  await myDice('No sixes', '1 six', 'No ones');
  await tap(/^Push/);
  expect(top().getByText('Roll 2 base + 2 stress dice. Sixes stay.')).toBeVisible();
});

test('dice that were half entered against the GM’s attack can be finished after a reload, away from the table', async () => {
  const { tap, character, startEarly } = await onScreen({ ratings: { Strength: 4, Agility: 4 } });
  const command = { type: 'meetAttack', successes: 1, base: 1, rating: 'Mobility' };
  const entered = { title: 'Dodge', attempt: { command, realDice: true }, groups: [], faces: [] };
  act(() => void character.open.memory.setState({ halfEntered: [entered] }));
  const readStorage = await startEarly();
  await readStorage();
  await tap('Enter the rest');
  expect(await screen.findByRole('button', { name: 'No sixes' })).toBeVisible();
});

test('an offer of the GM’s attack can be taken after a reload, away from the table', async () => {
  const { tap, character, startEarly, number } = await onScreen({ ratings: { Strength: 4, Agility: 4 } });
  await act(async () => {
    await character.open.tableSession();
    character.state.dispatch({ type: 'meetAttack', successes: 1, base: 1, outright: 'kills' });
  });
  expect(character.sheet.dead).toBe(true);
  const readStorage = await startEarly();
  await readStorage();
  await tap(/^Reopen/);
  await screen.findByRole('button', { name: 'The table rules that I live' });
  await tap('The table rules that I live');
  await waitFor(() => expect(number('Health')).toBe(3));
});
