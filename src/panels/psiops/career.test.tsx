import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { career } from '../../rules/psiops/text/career';
import { newInvite } from '../../table/protocol/invite';
import { journalText, readJournal } from '../common/journal/log/markdown';
import { CareerCounter } from '../common/career/use-tallies';
import { onScreen } from './testing/render';

const play = ({ state }, command, ...faces) =>
  act(() => void state.dispatch(command, faces[0] && [{ id: 'roll', sides: 6, faces }]));
const roll = (character, attribute, faces, more) =>
  play(character, { type: 'action', attribute, ...more }, ...faces);
const debrief = () => screen.getAllByRole('region', { name: 'Debrief' }).at(-1);

test('a mission’s end is a debrief of what was really played, which is shared with nothing private', async () => {
  const drive = { name: 'Healer', answer: 'SECRET answer', condition: '' };
  const { tap, user, character, top, myDice } = await onScreen({ drive });
  roll(character, 'tactics', [5, 5]);
  roll(character, 'willpower', [6, 5], { secret: true });
  roll(character, 'reflexes', [6, 6]);
  act(() => void character.state.undo());
  roll(character, 'strength', [1, 2]);
  play(character, { type: 'adjust', counter: 'hp', by: -4 });
  act(() => void character.notes.write('SECRET note'));
  await tap('Mission', 'tab');
  await tap('End the mission');
  await tap('Yes, I advance', 'radio');
  await tap('Talent', 'radio');
  await user.type(top().getByLabelText('Who else was there'), 'Wren');
  await myDice(1, 4);
  expect(await within(debrief()).findByText('3 rolls · 4 damage taken')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Advance' })).toHaveTextContent(/A new talent wakes.*Blink/);
  await user.type(top().getByLabelText('For the record'), 'We burned the tapes.');
  await tap('Share the debrief');
  await tap('Copy as text');
  expect((await navigator.clipboard.readText()).split('\n').slice(1)).toEqual([
    'With Wren.',
    '3 rolls · 4 damage taken',
    'Best: 10, Tactics',
    'Worst: 3, Strength',
    'Gained: Blink',
    '',
    'We burned the tapes.',
  ]);
  expect(debrief()).not.toHaveTextContent('SECRET');
});

test('the file’s figures follow undo, and a death makes it a memorial', async () => {
  const { tap, character } = await onScreen();
  const figure = (label) => screen.getByText(label).nextElementSibling;
  await tap('Dossier', 'tab');
  roll(character, 'tactics', [6, 6], { modifier: 1 });
  play(character, { type: 'adjust', counter: 'hp', by: -6 });
  await vi.waitFor(() => expect(figure('Times down')).toHaveTextContent('1'));
  expect([figure('Rolls').textContent, figure('Criticals').textContent]).toEqual(['1', '1']);
  act(() => void character.state.undo());
  await vi.waitFor(() => expect(figure('Times down')).toHaveTextContent('0'));
  play(character, { type: 'setState', state: 'dead' });
  expect(screen.getByRole('region', { name: 'Operative file' })).toHaveTextContent(
    /In memory.*Fell on Glass Harbor/,
  );
});

test('a debrief calls itself safe only once the safe copy has it', async () => {
  const { tap, user, character, top } = await onScreen();
  await tap('Mission', 'tab');
  await tap('End the mission');
  await tap('End mission');
  await act(() => character.settled());
  const settings = { words: 'any', host: 'http://host.test/' };
  const said = (standing) => {
    act(() => void character.tab.characters.safeCopy.state.setState({ settings, standing }));
    return top().getByText(/^(Safe if|Not in your safe copy)/).textContent;
  };
  expect(top().queryByText(/safe copy/)).toBeNull();
  expect(
    [{ kind: 'sending' }, { kind: 'trouble', text: 'No signal.' }, { kind: 'up to date' }].map(said),
  ).toEqual(['Not in your safe copy yet', 'Not in your safe copy yet', 'Safe if you lose this phone']);
  await user.type(top().getByLabelText('For the record'), 'We ran.');
  expect(top().getByText('It goes when you finish typing.')).toBeVisible();
});

test('what undo can no longer reach is read from the log once', async () => {
  const { character } = await onScreen({ baseHp: 200, hp: 200 });
  const hurt = () => play(character, { type: 'adjust', counter: 'hp', by: -1 });
  for (let count = 0; count < 130; count++) hurt();
  const entries = vi.fn<typeof character.open.entries>(character.open.entries);
  const counter = new CareerCounter({ store: character.open.store, entries }, career);
  expect((await counter.count()).of[1].taken).toBe(130);
  entries.mockClear();
  hurt();
  expect((await counter.count()).of[1].taken).toBe(131);
  expect(Math.min(...entries.mock.calls.map(([from]) => from))).toBeGreaterThan(30);
});

test.each([
  ['with their undo steps', true, true, ['Tactics', 'Reflexes'], /Reflexes/],
  ['that undo no longer reaches', false, true, ['Tactics'], /Tactics/],
  ['whose older journal has not come from a safe copy', false, false, [], /^$/],
])('no private roll is told from format 2’s entries %s', async (_, hasSteps, hasStart, told, best) => {
  const { character } = await onScreen();
  roll(character, 'tactics', [4, 4]);
  await act(async () =>
    (await character.open.tableSession()).join(
      newInvite({ name: 'Tuesday', game: 'psiops', relay: '' }),
      false,
    ),
  );
  roll(character, 'willpower', [6, 5], { secret: true });
  roll(character, 'reflexes', [5, 5]);
  await act(() => character.settled());
  const { db } = character.phone;
  await db.log.toCollection().modify((entry) => void delete entry.secret);
  if (!hasSteps) await db.steps.clear();
  const { revision } = await db.log.filter(({ title }) => title.includes('Willpower')).first();
  if (!hasStart) await db.log.filter((entry) => entry.revision < revision).delete();

  const { open } = await character.phone.restart().open(character.id);
  const text = await journalText('Nightjar', await readJournal(open, null), String, open.game.privacy);
  expect([...new Set(text.match(/Tactics|Willpower|Reflexes/g))]).toEqual(told);
  expect((await new CareerCounter(open, career).count()).of[1].best?.text ?? '').toMatch(best);
});

test('one search finds the notes and a mission’s write-up, which the export has too', async () => {
  const { tap, user, character, top } = await onScreen();
  play(character, { type: 'editMission', number: 1, edit: { notes: 'The lighthouse burned.' } });
  act(() => void character.notes.write('Buy rope.\n\nWho keeps the lighthouse?'));
  await tap('Dossier', 'tab');
  await tap('Search');
  await user.type(top().getByLabelText('Search the journal'), 'lighthouse');
  expect(
    top()
      .getAllByRole('article')
      .map(({ textContent }) => textContent),
  ).toEqual([
    'Notes, on the DossierWho keeps the lighthouse?',
    'For the record: Glass HarborThe lighthouse burned.',
  ]);
  const chapters = [{ number: 1, name: 'Glass Harbor', words: 'The lighthouse burned.' }];
  const text = await journalText(
    'Nightjar',
    await readJournal(character.open, null),
    () => 'Glass Harbor',
    null,
    chapters,
  );
  expect(text).toContain('## Glass Harbor\n\n### For the record\n\nThe lighthouse burned.');
});
