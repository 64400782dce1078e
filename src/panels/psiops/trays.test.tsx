import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DRIVES } from '../../rules/psiops/tables/drives';
import { replacementFor } from '../../rules/psiops/moves/career/replacement';
import { stored } from '../../store/testing/phone';
import { sheetOnScreen } from '../common/testing/render';
import { psiopsModule } from './index';
import { later } from './later';
import { onScreen } from './testing/render';

const BATTLE = { battle: { round: 1 } };
const chosen = (group) =>
  screen.getByRole('radiogroup', { name: group }).querySelector(':checked').closest('label').textContent;
const pick = (user, group, option) =>
  user.click(
    [...screen.getByRole('radiogroup', { name: group }).querySelectorAll('label')].find(
      (each) => each.textContent === option,
    ),
  );

test('in a battle both covers carry over, in view, to the next attack and to Defend, and end with it', async () => {
  const { tap, user, myDice } = await onScreen(BATTLE);
  await tap(/^Roll Handgun/);
  await tap('More…');
  await pick(user, 'Your cover', 'Low');
  await pick(user, 'Their cover', 'Medium');
  await myDice(6, 6);
  await tap('Done');
  await tap('Roll Combat knife');
  expect([chosen('Your cover'), chosen('Their cover')]).toEqual(['Low', 'Medium']);
  await tap('Close');
  await tap('Roll Defend');
  expect(chosen('Your cover')).toBe('Low');
  await tap('Close');
  await tap('End fight');
  await tap('Roll Defend');
  expect(chosen('Your cover')).toBe('No cover');
});

test('“At the swarm” stays on, and Defend keeps its cover as the swarm shrinks', async () => {
  const { tap, user, myDice, top } = await onScreen({ swarm: 9 });
  await tap('Roll Defend');
  await pick(user, 'Your cover', 'Low');
  await tap('Close');
  await tap(/^Roll Handgun/);
  await tap('At the swarm');
  await myDice(6, 6);
  await tap('Done');
  await tap(/^Roll Handgun/);
  expect(top().getByRole('button', { name: 'At the swarm' })).toHaveAttribute('aria-pressed', 'true');
  await tap('Close');
  await tap('Roll Defend');
  // Higher die 6, weapon +1, cover −1 and armor −2 leave 5 of the 9, who hit at +0 and no longer at +1.
  expect([chosen('Your cover'), chosen('Enemy’s damage')]).toEqual(['Low', '0']);
});

test('a free roll leaves the skill re-roll on offer', async () => {
  const { tap, myDice, faces, result } = await onScreen();
  await tap(/^Roll Strength/);
  await myDice(1, 4);
  await tap('Done');
  await tap('Menu');
  await tap('Dice roller');
  await myDice(3);
  await tap('Done');
  await tap(/^Reopen Strength/);
  await tap('Re-roll with a skill');
  await tap(/^Re-roll die 1/);
  await faces(6);
  expect(result()).toHaveTextContent(/10\s*Success/);
});

test('Next round says what it did, and Undo names what it took back', async () => {
  const { tap } = await onScreen({
    ...BATTLE,
    powers: [{ name: 'Pyrokinesis', bonus: 0, rounds: 3, time: null }],
  });
  await tap(/Next round/);
  expect(screen.getByRole('status')).toHaveTextContent('The burning target takes 1 damage.');
  await tap('Decrease HP');
  await tap('Undo');
  expect(screen.getByRole('status')).toHaveTextContent('Undid: HP (HP back to 6)');
});

test('3,000 characters pasted into a short note are named as too many, and kept if the field goes', async () => {
  const { tap, user, character } = await onScreen();
  await tap('Mission', 'tab');
  await user.click(screen.getByLabelText('For the record'));
  await user.paste('x'.repeat(3000));
  expect(screen.getByRole('alert')).toHaveTextContent('room for 2,000 characters, so take out 1,000');
  await tap('Play', 'tab');
  expect([character.notes.notes, character.sheet.mission.notes]).toEqual([
    `For the record (Notes on Glass Harbor): ${'x'.repeat(3000)}`,
    '',
  ]);
  expect(screen.getByRole('alert')).toHaveTextContent('it is in your notes');
});

test('a replacement is sent once, and the dead operative’s sheet then names them', async () => {
  const { tap, character } = await onScreen({ state: 'dead', hp: 0 });
  await tap('Send a replacement');
  await tap('Roll one now');
  await tap('Close');
  const banner = await screen.findByText(/and replaced by/);
  const { record } = (await character.tab.roster()).find(({ id }) => id !== character.id);
  expect(banner).toHaveTextContent(`replaced by ${record.summary.name}.`);
  expect(record.sheet.replaces).toMatchObject({ id: character.id, name: 'Nightjar' });
  expect(screen.queryByRole('button', { name: 'Send a replacement' })).toBeNull();
});

test('a replacement who is built step by step is named on the dead operative’s sheet once finished', async () => {
  const fallen = await stored({ state: 'dead', hp: 0 });
  await later.load();
  const { tap, character } = await sheetOnScreen(
    psiopsModule,
    replacementFor(fallen.sheet, fallen.id),
    fallen.tab,
  );
  fallen.state.dispatch({ type: 'replace', by: { id: character.id, name: '' } });
  await tap('Roll the rest');
  await tap('Roll');
  await character.settled();
  expect([fallen.sheet.replacedBy.name, character.sheet.name]).toEqual([
    character.sheet.name,
    expect.stringMatching(/\w/),
  ]);
});

test('picking Flux on a mission asks for the dice of its drive, and rolls none unasked', async () => {
  const { tap, myDice, character } = await onScreen();
  await tap('Dossier', 'tab');
  await tap('Edit');
  await tap('Change drive');
  await tap(/Flux/);
  expect(character.sheet.drive.name).toBe('Healer');
  await myDice(1, 1);
  expect([character.sheet.drive.name, character.sheet.mission.standIn.name]).toEqual(['Flux', DRIVES[0]]);
});

test('Again is offered for an action, and not for a wound roll', async () => {
  const { tap, myDice, top } = await onScreen({ hp: 1 });
  await tap(/^Roll Strength/);
  await myDice(4, 4);
  await tap('Done');
  expect(top().getByRole('button', { name: 'Again' })).toBeVisible();
  await tap('Decrease HP');
  await tap('Wound roll');
  await myDice(4, 4);
  await tap('Skip');
  expect(top().getByText('Wound roll')).toBeVisible();
  expect(top().queryByRole('button', { name: 'Again' })).toBeNull();
});
