import { screen } from '@testing-library/react';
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
    talents: [{ name: 'Keen', modifier: { on: 'Observation', amount: 2, always: false } }],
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
