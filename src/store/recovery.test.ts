import { expect, test } from 'vitest';
import { reopened, stored } from './testing/phone';

const PHOTO = 'data:image/jpeg;base64,AAAA';
const titles = ({ log }) => log.map(({ title }) => title);

/** An operative with notes and a portrait on disk. */
async function furnished() {
  const tab = await stored();
  tab.notes.write('Old. ');
  tab.notes.setPortrait(PHOTO);
  await tab.settled();
  return tab;
}

test('the next start stores what was written ahead, skipping what was stored already', async () => {
  const tab = await stored();
  const { phone, id } = tab;
  tab.adjust('momentum', 1);
  // With no more room, the write-ahead store goes on holding the first change after that is stored.
  const [key] = phone.writtenAhead();
  const first = phone.local[key];
  await tab.settled();
  phone.local[`${key}old`] = first;
  tab.adjust('stress', 1);

  const next = phone.restart();
  await next.settled();
  expect([await phone.db.characters.count(), phone.writtenAhead(), next.status.recovered]).toEqual([
    1,
    [],
    [],
  ]);
  expect(titles(await next.characters.whole(id))).toEqual(['Created', 'Momentum', 'Stress']);
});

/** Leaves two taps in the write-ahead store, made on a sheet that another tab has since changed. */
async function forked() {
  const behind = await furnished();
  const ahead = await reopened(behind);
  ahead.adjust('stress', 1);
  await ahead.settled();
  behind.adjust('momentum', 3);
  behind.adjust('momentum', 4);
  for (const { tab } of [behind, ahead]) tab.kill();
  return behind.phone;
}

test('two tabs that start together make one recovered copy, with its log, notes and portrait, and say so', async () => {
  const phone = await forked();
  const tabs = [phone.openTab(), phone.openTab()];
  await phone.settled();
  const { characters } = (await tabs[0].backUp()).data;
  expect(
    characters.map((each) => [each.sheet.momentum, each.notes, each.portrait, titles(each)]).toSorted(),
  ).toEqual([
    [2, 'Old. ', PHOTO, ['Created', 'Stress']],
    [9, 'Old. ', PHOTO, ['Created', 'Momentum', 'Momentum']],
  ]);
  for (const tab of tabs)
    expect(tab.status.recovered).toEqual([expect.stringMatching(/Nightjar.*recovered copy/)]);
});

test('a recovered copy that a full disk has no room for is still in a backup', async () => {
  const phone = await forked();
  phone.fault = 'full';
  const { data, gaps } = await phone.openTab().backUp();
  expect([data.characters.map(({ sheet }) => sheet.momentum).toSorted(), gaps]).toEqual([[2, 9], []]);
});

test.each([
  ['a note and a tap', (tab) => tab.adjust('momentum', 1), 3],
  ['only a note', () => undefined, 2],
])(
  'after site data is cleared, %s and a reload bring the character back with its notes and portrait',
  async (_, more, momentum) => {
    const tab = await furnished();
    await tab.phone.clearSiteData();
    await tab.settled();
    expect([tab.safety.trouble, tab.shownAsSaved]).toEqual(['lost', false]);
    tab.notes.write('Old. New.');
    more(tab);

    const next = await tab.phone.restart().open(tab.id);
    expect([next.sheet.momentum, next.notes.notes, next.notes.portrait, next.shownAsSaved]).toEqual([
      momentum,
      'Old. New.',
      PHOTO,
      true,
    ]);
    expect(next.tab.status.recovered).toEqual([expect.stringContaining('without the older log')]);
  },
);

test('an erased character is on the roster until it is saved again, with its undo steps', async () => {
  const tab = await furnished();
  tab.adjust('momentum', 1);
  await tab.settled();
  await tab.phone.clearSiteData();
  tab.tab.characters.close(tab.id);
  expect(await tab.tab.roster()).toHaveLength(1);
  expect(await tab.settled()).toBe(false);

  tab.open.saveAgain();
  await tab.settled();
  const next = await tab.phone.restart().open(tab.id);
  next.state.undo();
  expect([next.sheet.momentum, next.notes.notes, next.notes.portrait]).toEqual([2, 'Old. ', PHOTO]);
});

test('emptying the bin erases what was unsaved too, so the next start does not bring it back', async () => {
  const { tab, phone, id, open } = await furnished();
  await tab.characters.roster.setBinned(id, true);
  phone.fault = 'full';
  open.notes.getState().write('Unsaved');
  tab.characters.close(id);
  await tab.characters.roster.emptyBin();
  await tab.settled();
  expect([await tab.roster(), tab.status.fault]).toEqual([[], null]);
  phone.fault = null;
  expect(await phone.restart().roster()).toEqual([]);
});

test('a duplicate is made whole or not at all', async () => {
  const { phone, id } = await furnished();
  const { roster } = phone.restart(() => Promise.reject(new Error('Offline'))).characters;
  await expect(roster.duplicate(id)).rejects.toThrow('Offline');
  expect(await phone.db.characters.count()).toBe(1);

  const next = phone.restart();
  await next.characters.roster.duplicate(id);
  const { characters } = (await next.backUp()).data;
  expect(characters.map(({ sheet, notes, portrait }) => [sheet.name, notes, portrait]).toSorted()).toEqual([
    ['Nightjar (copy)', 'Old. ', PHOTO],
    ['Nightjar', 'Old. ', PHOTO],
  ]);
});
