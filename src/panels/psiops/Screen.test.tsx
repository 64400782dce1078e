import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import * as slots from '../../rules/psiops/moves/gear/slots';
import { onScreen } from './testing/render';

test('a tracked number changes by taps and arrow keys, and says why it cannot', async () => {
  const { tap, user, number } = await onScreen();
  await tap('Increase Momentum');
  screen.getByRole('spinbutton', { name: 'HP' }).focus();
  await user.keyboard('{ArrowDown}{ArrowDown}{ArrowUp}');
  expect([number('Momentum'), number('HP')]).toEqual([3, 5]);
  await tap('Decrease Stress');
  expect(screen.getByRole('alert')).toHaveTextContent('Stress cannot go any lower.');
  await tap('Undo');
  expect(number('HP')).toBe(4);
});

test('the tray lists modifiers and odds, and a roll fills the result that was mounted empty', async () => {
  const { tap, myDice, number, result } = await onScreen({ attributes: { reflexes: 1 } });
  await tap(/^Roll Handgun/);
  await tap('Far', 'radio');
  await tap('Aimed');
  expect(screen.getByRole('list', { name: 'Modifiers' })).toHaveTextContent(
    'Reflexes +1Far range −2Aimed +1',
  );
  expect(screen.getByRole('list', { name: 'Odds' })).toHaveTextContent(
    '42% Miss42% Partial16% Success0% Critical',
  );
  expect(result()).toBeEmptyDOMElement();

  await myDice(3, 5);
  expect(result()).toHaveTextContent(
    /Partial success.*Damage dealt lower die 3, weapon \+1 4.*Momentum.*2 → 3.*Handgun ammo.*6 → 5/,
  );
  await tap('Take back');
  expect([number('Momentum'), screen.queryByRole('dialog')]).toEqual([2, null]);
});

test('a wrong real die can be corrected before the last one', async () => {
  const { tap, myDice, faces, result } = await onScreen();
  await tap(/^Roll Tactics/);
  await myDice(1);
  await tap('Correct the last die');
  await faces(6, 5);
  expect(result()).toHaveTextContent(/11\s*Success/);
});

test('the re-roll is still on offer after the tray is closed', async () => {
  const { tap, myDice, faces, number } = await onScreen();
  await tap(/^Roll Strength/);
  await myDice(1, 5);
  await tap('Done');
  await tap(/^Reopen Strength/);
  await screen.findByRole('dialog');
  await tap('Re-roll with a skill');
  await tap('Re-roll die 1, showing 1');
  await faces(5);
  expect(number('Momentum')).toBe(4);
});

test('a rule’s refusal can be overruled, and an unpayable cost cannot', async () => {
  const { tap, top, result } = await onScreen({ momentum: 1 });
  await tap(/^Roll Handgun/);
  await tap('Push · 2 momentum');
  expect(top().getByRole('alert')).toHaveTextContent('That costs 2 momentum, and you have 1.');
  expect(top().queryByRole('button', { name: 'Do it anyway' })).toBeNull();
  await tap('Push · 2 momentum');
  await tap('Remote', 'radio');
  await tap('Roll');
  expect(result()).toBeEmptyDOMElement();
  await tap('Do it anyway');
  await tap('Roll');
  expect(result()).toHaveTextContent('Overruled: Handgun cannot attack at remote range.');
});

test('a thrown grenade’s result stays up after the grenade has left the sheet', async () => {
  const { tap, myDice, result } = await onScreen();
  await tap('Roll Frag grenade');
  await myDice(6, 6);
  expect(result()).toHaveTextContent(/Frag grenade.*Used up/);
});

test('an offensive talent leads into its attack', async () => {
  const { tap, myDice, result } = await onScreen({ talents: ['Telekinesis'] });
  await tap('Roll Telekinesis');
  await myDice(4, 4);
  await tap('Attack');
  await tap('Huge +3', 'radio');
  await myDice(5, 6);
  expect(result()).toHaveTextContent('Damage dealt higher die 6, weapon +3 9');
});

test('gear moves by taps, and armor follows what is worn', async () => {
  const { tap, top } = await onScreen();
  await tap('Gear', 'tab');
  await tap(/^Tactical supplies/);
  await tap('Body');
  expect(top().getByRole('alert')).toHaveTextContent('No room on your body');
  await tap('Swap with Helmet');
  await tap('Play', 'tab');
  expect(screen.getByRole('button', { name: /^Armor 1/ })).toBeVisible();
});

test('a weapon of the player’s own can be made, and its name stays text', async () => {
  const { tap, user, top } = await onScreen();
  await tap('Gear', 'tab');
  await tap('Add equipment');
  await tap(/^Your own item/);
  await user.type(top().getByLabelText('Name'), '<i>Ray</i> gun');
  await tap('Weapon');
  await user.selectOptions(top().getByLabelText('Ranges as'), 'Rifle');
  await tap('Add');
  await tap('Play', 'tab');
  expect(screen.getByRole('button', { name: 'Roll <i>Ray</i> gun +1 damage · 6 ammo' })).toBeVisible();
});

test('a field is one command however much is typed, and an empty codename is refused', async () => {
  const { tap, user, character } = await onScreen();
  await tap('Dossier', 'tab');
  await user.type(screen.getByLabelText('Codename'), ' Two{Enter}');
  expect([
    screen.getByRole('heading', { level: 1 }).textContent,
    character.state.timeline.steps.length,
  ]).toEqual(['Nightjar Two', 1]);
  await user.clear(screen.getByLabelText('Codename'));
  await user.tab();
  expect(screen.getByLabelText('Codename')).toHaveValue('Nightjar Two');
  expect(screen.getByRole('alert')).toHaveTextContent(/name/);
});

test('a condition opens its entry in the reference, with rulings marked', async () => {
  const { tap } = await onScreen({ effects: ['Selfish'] });
  await tap('Selfish');
  expect(await screen.findByRole('dialog', { name: 'Rules' }, { timeout: 60_000 })).toHaveTextContent(
    /Selfish.*disadvantage.*Ruling/,
  );
});

test('a panel that throws leaves the rest of the sheet working', async () => {
  const { tap, number } = await onScreen();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const broken = vi.spyOn(slots, 'itemsIn').mockImplementation(() => {
    throw new Error('Broken on purpose');
  });
  await tap('Gear', 'tab');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be shown');
  await tap('Increase Stress');
  expect(number('Stress')).toBe(1);
  broken.mockRestore();
  await tap('Try again');
  expect(screen.getByRole('heading', { name: 'Backpack' })).toBeVisible();
});
