import { act, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { everyGame } from '../../../rules/core/testing/every-game';
import { psiops } from '../../../rules/psiops/game';
import { GAMES, loadGame } from '../../../app/games';
import { seeded } from '../../../rules/core/testing/dice';
import { Phone } from '../../../store/testing/phone';
import { journalText } from '../journal/log/markdown';
import { sheetOnScreen } from '../testing/render';
import { filed } from './handout-notes';

const note = (id, text, handout) => ({
  id,
  at: 1,
  chapter: 0,
  text,
  handout: { title: '', from: 'The GM', mission: 'Salt Harbor', ...handout },
});
const NOTES = [
  note('old', 'From long ago.', { mission: 'First Light' }),
  note('briefing', 'Find out who is <b>talking</b>.', { title: 'Briefing', isBriefing: true }),
  note('log', 'Nine days of static.', { title: 'The duty log' }),
  note('secret', 'Bring one headset home.', { title: 'Sealed orders', isPrivate: true }),
];

async function withHandouts(id, notes = NOTES) {
  const module = await GAMES.find((each) => each.id === id).load();
  const { game } = module;
  const { sheet } = game.play(game.blank(), game.quickStart('2026-03-01'), seeded(1));
  const shown = await sheetOnScreen(module, sheet, new Phone(loadGame).openTab());
  act(() => notes.forEach(({ text, ...of }) => shown.character.notes.write(text, of)));
  return shown;
}
const isUncovered = () => /headset|Sealed orders/.test(document.body.textContent);

test.each(
  everyGame([
    ['psiops', 'Mission'],
    ['beam-saber', 'Mission'],
    ['alien', 'Dossier'],
    ['twilight', 'Dossier'],
    ['sojourner', 'Dossier'],
  ]),
)(
  'in %s, the %s tab has the mission’s briefing and handouts, with the private one covered',
  async (id, tab) => {
    const { tap } = await withHandouts(id);
    await tap(tab, 'tab');
    await screen.findByText('Find out who is <b>talking</b>.');
    expect(screen.getByText('Nine days of static.')).toBeVisible();
    expect([isUncovered(), screen.queryByText('From long ago.')]).toEqual([false, null]);
    await tap(/^For you alone/);
    expect(screen.getByRole('dialog', { name: 'Sealed orders' })).toHaveTextContent(
      'Bring one headset home.',
    );
  },
);

test('an agenda is on an Alien character’s dossier, covered, whatever mission it came in', async () => {
  const { tap } = await withHandouts('alien', [
    note('a', 'A headset.', { isAgenda: true, isPrivate: true, mission: 'Old' }),
    NOTES[1],
  ]);
  await tap('Dossier', 'tab');
  await screen.findByRole('button', { name: /^For you alone Your agenda/ });
  expect(isUncovered()).toBe(false);
});

test('the journal finds a private handout without showing it, and it covers itself again', async () => {
  const { tap, user } = await withHandouts('psiops');
  await tap('Journal', 'tab');
  await user.click(await screen.findByRole('button', { name: /^Search/ }));
  await user.keyboard('sealed');
  await expect.poll(() => screen.queryByText('Nine days of static.'), { timeout: 30_000 }).toBeNull();
  const covered = await screen.findByRole('button', { name: /^For you alone/ });
  expect(isUncovered()).toBe(false);

  await user.click(covered);
  expect(isUncovered()).toBe(true);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  hidden.mockRestore();
  expect(isUncovered()).toBe(false);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  act(() => covered.click());
  expect(isUncovered()).toBe(true);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(isUncovered()).toBe(false);
});

test('the journal’s export has handouts, and the private ones only when they are asked for', async () => {
  const exported = (withPrivate) =>
    journalText('Ann', NOTES, () => 'Salt Harbor', withPrivate ? null : psiops.privacy);
  expect(await exported(false)).toMatch(/\*\*The duty log\*\* · The GM\n>\n> Nine days of static/);
  expect(await exported(false)).not.toMatch(/headset|Sealed/);
  expect(await exported(true)).toContain('Bring one headset home.');
});

test('a briefing that came before its mission began is filed under that mission', () => {
  const chapters = [
    { number: 1, name: 'Salt Harbor' },
    { number: 2, name: 'Other' },
    { number: 3, name: 'Salt Harbor' },
  ];
  const notes = [0, 1, 2].map((chapter) => ({ ...NOTES[1], chapter }));
  expect(filed([...notes, { ...NOTES[0], chapter: 2 }], chapters).map(({ chapter }) => chapter)).toEqual([
    3, 1, 3, 2,
  ]);
});
