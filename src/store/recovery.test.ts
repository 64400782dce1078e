import { expect, test } from 'vitest';
import { openWriteAhead } from '../storage/write-ahead/write-ahead';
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
    expect([tab.safety.problem, tab.shownAsSaved]).toEqual(['lost', false]);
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
  expect([await tab.roster(), tab.status.problem]).toEqual([[], null]);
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

/** An operative who was backed up, played on, and then erased from storage under the open sheet. */
async function erasedAfterBackup() {
  const playing = await furnished();
  const { data } = await playing.tab.backUp();
  playing.adjust('momentum', 2);
  playing.notes.write('Old. New.');
  await playing.settled();
  await playing.phone.clearSiteData();
  await playing.settled();
  return { ...playing, playing, data };
}

const onRoster = async (phone) => {
  const tab = phone.restart();
  const wholes = await Promise.all((await tab.roster()).map(({ id }) => tab.characters.whole(id)));
  return wholes.map(({ record, notes, binned }) => [record.sheet.momentum, notes, binned]).toSorted();
};

test.each([
  ['keep mine', [[4, 'Old. New.', false]]],
  [
    'keep both',
    [
      [2, 'Old. ', false],
      [4, 'Old. New.', false],
    ],
  ],
  [
    'replace',
    [
      [2, 'Old. ', false],
      [4, 'Old. New.', true],
    ],
  ],
])(
  'importing over an erased character with “%s” stores the copy that was in memory',
  async (resolution, expected) => {
    const { tab, phone, id, data } = await erasedAfterBackup();
    tab.characters.close(id);
    expect(await tab.roster()).toMatchObject([{ unsaved: true }]);
    await tab.import(data, { resolution });
    expect(await onRoster(phone)).toEqual(expected);
  },
);

test('when another tab imports an older copy of an erased character, the one on screen is kept, and the player told', async () => {
  const { tab, phone, data } = await erasedAfterBackup();
  await phone.openTab().import(data);
  await phone.settled();
  expect(tab.status.recovered).toEqual([expect.stringMatching(/Another copy of Nightjar.*recovered copy/)]);
  expect(await onRoster(phone)).toEqual([
    [2, 'Old. ', false],
    [4, 'Old. New.', false],
  ]);
});

test('when one of two tabs saves an erased character again, the other makes no copy', async () => {
  const one = await furnished();
  const other = await one.phone.openTab().open(one.id);
  await one.phone.clearSiteData();
  await one.phone.settled();
  one.open.saveAgain();
  await one.phone.settled();
  expect([other.shownAsSaved, await onRoster(one.phone)]).toEqual([true, [[2, 'Old. ', false]]]);
});

test('a sheet that was saved and closed opens as it was left when storage has gone', async () => {
  const playing = await stored();
  const { tab, phone, id } = playing;
  await tab.roster();
  playing.adjust('momentum', 3);
  tab.characters.close(id);
  await tab.settled();
  phone.fault = 'disconnected';
  expect((await tab.backUp()).data.characters[0].sheet.momentum).toBe(5);
  expect((await tab.open(id)).sheet.momentum).toBe(5);
});

test.each([
  ['before', true],
  ['after', false],
])(
  'a sheet that was opened without storage gets its history back, whether it is played %s storage returns',
  async (_, early) => {
    const first = await stored();
    const { tab, phone, id } = first;
    first.adjust('momentum', 1);
    first.adjust('stress', 2);
    first.state.undo();
    tab.characters.close(id);
    await tab.settled();
    phone.fault = 'disconnected';
    const blind = await tab.open(id);
    if (early) blind.adjust('hp', -2);
    phone.fault = null;
    await blind.settled();
    if (!early) blind.adjust('hp', -2);
    await blind.settled();

    const history = ({ state }) => state.timeline.steps.map(({ title }) => title);
    expect(history(blind)).toEqual(['Momentum', 'HP']);
    expect(history(await phone.restart().open(id))).toEqual(['Momentum', 'HP']);
  },
);

test('opening a character while the disk is full does not discard the fork that is waiting to be recovered', async () => {
  const phone = await forked();
  const [{ id }] = await phone.db.characters.toArray();
  phone.fault = 'full';
  await phone.openTab().open(id);
  phone.fault = null;
  await phone.restart().settled();
  const characters = await phone.db.characters.toArray();
  expect(characters.map(({ sheet }) => sheet.momentum).toSorted()).toEqual([2, 9]);
});

test('opening a character keeps what an earlier page wrote ahead, if there is no room to take it over', async () => {
  const { phone, id, ...first } = await stored();
  phone.fault = 'full';
  first.open.store.getState().dispatch({ type: 'adjust', counter: 'momentum', by: 3 });
  await first.tab.settled();
  const second = phone.restart();
  phone.room = 0;
  await second.open(id);
  Object.assign(phone, { fault: null, room: 5_000_000 });
  expect((await phone.restart().open(id)).sheet.momentum).toBe(5);
});

test('what a tab writes ahead while its earlier work is being recovered is not cleared with that work', async () => {
  const playing = await stored();
  const { phone } = playing;
  playing.adjust('momentum', 1);
  const [leftover] = openWriteAhead(() => phone.local).leftovers();
  playing.adjust('momentum', 1);
  leftover.remove();
  expect((await phone.restart().open(playing.id)).sheet.momentum).toBe(4);
});
