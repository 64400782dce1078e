import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { onScreen } from './testing/render';

test('a note is written, edited, deleted and put back', async () => {
  const { tap, user, character } = await onScreen();
  const texts = () => character.notes.datedNotes.map(({ text }) => text);
  await tap('Journal', 'tab');
  await tap('Add a note');
  await user.keyboard('<b>Sam</b> lies');
  await tap('Done');
  await user.click(await screen.findByRole('button', { name: 'Edit the note: <b>Sam</b> lies' }));
  await user.clear(screen.getByLabelText('Note'));
  await user.keyboard('Sam is honest');
  expect(texts()).toEqual(['Sam is honest']);
  await tap('Delete');
  expect(texts()).toEqual([]);
  await tap('Put it back');
  expect(texts()).toEqual(['Sam is honest']);
});

test('a roll is one line, shown once after a re-roll, which opens to the whole result', async () => {
  const { tap, myDice, faces, user } = await onScreen();
  await tap(/^Roll Strength/);
  await myDice(1, 4);
  await tap('Re-roll with a skill');
  await tap(/^Re-roll die 1/);
  await faces(6);
  await tap('Done');
  await tap('Journal', 'tab');
  const line = await screen.findByRole('button', { name: /^Strength/ });
  expect(screen.queryByText(/re-rolled 1 into 6/)).toBeNull();
  await user.click(line);
  expect(screen.getByText(/re-rolled 1 into 6/)).toBeVisible();
});

test('“Last time” names the roll that waits, and the fight and the clocks that are not over', async () => {
  const { tap, character } = await onScreen({
    hp: 1,
    battle: { round: 2 },
    clocks: [{ id: 1, name: 'Alarm', segments: 6, filled: 4, danger: true }],
  });
  await tap('Decrease HP');
  character.phone.time += 2 * 86_400_000;
  await tap('Journal', 'tab');
  expect(await screen.findByRole('region', { name: 'Last time' })).toHaveTextContent(
    /2 days ago.*Still open Wound roll · Battle round 2 · Mission Glass Harbor.*Alarm at 4 of 6/,
  );
});

test('a journal that was opened while storage was away fills once it is back', async () => {
  const { tap, myDice, character, startEarly } = await onScreen();
  await tap(/^Roll Strength/);
  await myDice(1, 4);
  await tap('Done');
  const readStorage = await startEarly();
  character.phone.fault = 'disconnected';
  await readStorage();
  await tap('Journal', 'tab');
  expect(screen.queryByRole('button', { name: /^Strength/ })).toBeNull();
  character.phone.fault = null;
  await readStorage();
  expect(await screen.findByRole('button', { name: /^Strength/ })).toBeVisible();
});
