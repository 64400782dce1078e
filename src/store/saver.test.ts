import { expect, test, vi } from 'vitest';
import { psiops } from '../rules/psiops/game';
import { db } from '../storage/database';
import { changeJournal, settleJournal } from '../storage/journal';
import { bareChange } from './history';
import { logOf } from './log';
import { flush, useSaving } from './save-queue';
import { openCharacter, sessions } from './sessions';
import { loadGame, reopened, stored } from './testing/tabs';

/** Journals a change as a page that closed before its transaction would have. */
function leaveInJournal(record, momentum, id) {
  const change = bareChange(
    psiops,
    record,
    { ...record.sheet, momentum },
    { title: id, events: [] },
    { id, at: 1 },
  );
  changeJournal.put(id, change);
  return change;
}

test('a change is on screen and in the journal before it is stored, and leaves the journal after', async () => {
  const tab = await stored();
  tab.adjust('momentum', 1);
  expect([tab.sheet.momentum, changeJournal.all().length]).toEqual([3, 1]);
  await flush();
  expect([(await db.characters.get(tab.id)).sheet.momentum, changeJournal.all().length]).toEqual([3, 0]);
});

test('the next start stores what the journal holds, skipping what was stored already', async () => {
  const tab = await stored();
  const { change } = tab.adjust('momentum', 1);
  await flush();
  changeJournal.put(change.entry.id, change);
  leaveInJournal(change.record, 4, 'second');
  await settleJournal(() => false);
  const next = await reopened(tab);
  expect([next.sheet.momentum, await db.characters.count()]).toEqual([4, 1]);
  expect((await logOf(next.session, null, 9)).map(({ title }) => title)).toEqual([
    'second',
    'Momentum',
    'Created',
  ]);
});

test('journalled changes whose character has moved on become one recovered copy', async () => {
  const tab = await stored();
  const { record } = tab.state.timeline;
  tab.adjust('momentum', 1);
  await flush();
  leaveInJournal(leaveInJournal(record, 8, 'a').record, 9, 'b');
  await settleJournal(() => false);
  const records = await db.characters.toArray();
  expect(records.map(({ sheet, copy }) => `${sheet.momentum} ${copy}`).toSorted()).toEqual([
    '3 undefined',
    '9 Recovered',
  ]);
});

test('a tab that is behind plays its commands again on the stored sheet, with the same dice', async () => {
  const behind = await stored();
  const ahead = await reopened(behind);
  ahead.adjust('momentum', 5);
  await flush();
  behind.roll(5, 5);
  await flush();
  expect([behind.sheet.momentum, behind.state.notice]).toEqual([9, null]);
});

test.each([
  ['a roll that would now come out differently', (tab) => tab.roll(3, 3)],
  ['an undo of what is no longer the latest step', (tab) => tab.state.undo()],
])('%s is not applied, and the player is told', async (_, move) => {
  const behind = await stored();
  behind.adjust('stress', 1);
  const ahead = await reopened(behind);
  ahead.adjust('strength', 1);
  await flush();
  move(behind);
  await flush();
  expect(behind.state.notice.text).toMatch(/Another tab/);
  expect(behind.sheet).toEqual(ahead.sheet);
});

test('a failed save stays reported, play goes on, and everything is stored once it can be', async () => {
  const tab = await stored();
  const full = vi
    .spyOn(db, 'transaction')
    .mockRejectedValue({ name: 'AbortError', inner: { name: 'QuotaExceededError' } });
  tab.adjust('momentum', 1);
  await flush();
  tab.adjust('momentum', 1);
  await flush();
  expect([useSaving.getState().fault, tab.sheet.momentum]).toEqual(['full', 4]);
  full.mockRestore();
  await flush();
  expect([useSaving.getState().fault, (await reopened(tab)).sheet.momentum]).toEqual([null, 4]);
});

test('a half-typed field is dispatched at the next opening, once', async () => {
  const tab = await stored();
  tab.state.draft('Codename', { type: 'rename', name: 'Nigh' });
  const next = await reopened(await reopened(tab));
  expect([next.sheet.name, next.state.timeline.steps.length]).toEqual(['Nigh', 1]);
});

test('notes written in two tabs at once keep both texts', async () => {
  const one = await stored();
  const other = await reopened(one);
  one.papers.write('The guard is bribed.');
  await flush();
  other.papers.write('Code 4471.');
  await flush();
  expect((await reopened(one)).papers.notes).toMatch(/The guard is bribed\.[^]*Code 4471\./);
});

test('an older format is migrated on reading, and opening it stores nothing', async () => {
  const tab = await stored();
  tab.adjust('momentum', 1);
  await flush();
  const before = await db.characters.get(tab.id);
  const later = { ...psiops, migrations: [(sheet) => ({ ...sheet, name: `${sheet.name} II` })] };
  sessions.clear();
  const { store } = await openCharacter(tab.id, async () => later);
  await flush();
  expect([store.getState().sheet.name, await db.characters.get(tab.id)]).toEqual(['Nightjar II', before]);
  store.getState().undo();
  await flush();
  expect(await db.characters.get(tab.id)).toMatchObject({
    version: 2,
    sheet: { name: 'Nightjar II', momentum: 2 },
  });
});

test.each([
  [{ version: 2 }, 'too new'],
  [{ game: 'chess' }, 'too new'],
  [{ sheet: { hp: 'lots' } }, 'damaged'],
  [{ summary: null }, 'damaged'],
])('a record with %j is not opened', async (damage, problem) => {
  const { id } = await stored();
  await db.characters.update(id, damage);
  sessions.clear();
  expect(await openCharacter(id, loadGame)).toMatchObject({ problem });
});
