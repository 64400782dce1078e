import { expect, test } from 'vitest';
import { psiops } from '../../rules/psiops/game';
import { reopened, stored } from '../testing/phone';

const PHOTO = 'data:image/jpeg;base64,AAAA';

test('a change is on screen and written ahead before it is stored, and is called saved only after', async () => {
  const tab = await stored();
  const { phone } = tab;
  tab.adjust('momentum', 1);
  expect([tab.sheet.momentum, phone.writtenAhead().length, tab.shownAsSaved]).toEqual([3, 1, false]);
  await tab.settled();
  expect([
    (await phone.db.characters.get(tab.id)).sheet.momentum,
    phone.writtenAhead(),
    tab.shownAsSaved,
  ]).toEqual([3, [], true]);
});

test('a tab that is behind plays its commands again on the stored sheet, with the same dice', async () => {
  const behind = await stored();
  const ahead = await reopened(behind);
  ahead.adjust('momentum', 5);
  await ahead.settled();
  behind.roll(5, 5);
  await behind.settled();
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
  await ahead.settled();
  move(behind);
  await behind.settled();
  expect(behind.state.notice.text).toMatch(/Another tab/);
  expect(behind.sheet).toEqual(ahead.sheet);
});

test.each(['full', 'disconnected', 'unavailable'])(
  'while storage is %s the fault stays reported, play goes on, and everything is stored once it can be',
  async (fault) => {
    const tab = await stored();
    tab.phone.fault = fault;
    tab.adjust('momentum', 1);
    await tab.settled();
    tab.adjust('momentum', 1);
    await tab.settled();
    expect([tab.tab.status.problem, tab.sheet.momentum]).toEqual([fault, 4]);
    tab.phone.fault = null;
    await tab.settled();
    expect([tab.shownAsSaved, (await reopened(tab)).sheet.momentum]).toEqual([true, 4]);
  },
);

test('a half-typed field is not called saved, and is dispatched at the next opening, once', async () => {
  const tab = await stored();
  tab.state.draft('Codename', { type: 'rename', name: 'Nigh' });
  expect(tab.shownAsSaved).toBe(false);
  const next = await reopened(await reopened(tab));
  expect([next.sheet.name, next.state.timeline.steps.length]).toEqual(['Nigh', 1]);
});

test.each([
  ['full', 0],
  ['denied', null],
])(
  'with localStorage %s, nothing is called saved, or safe to reload, before it is on disk',
  async (_, room) => {
    const tab = await stored();
    tab.phone.room = room;
    tab.state.draft('Codename', { type: 'rename', name: 'Nigh' });
    expect([await tab.settled(), tab.shownAsSaved]).toEqual([false, false]);
    tab.state.draft('Codename', null);

    tab.phone.fault = 'disconnected';
    tab.notes.setPortrait(PHOTO);
    expect([await tab.settled(), tab.shownAsSaved]).toEqual([false, false]);
    tab.phone.fault = null;
    expect([await tab.settled(), tab.shownAsSaved]).toEqual([true, true]);
    expect((await tab.phone.restart().open(tab.id)).notes.portrait).toBe(PHOTO);
  },
);

test('thirty instant taps on a 460 kB sheet are written ahead in little more than one sheet, and each can be undone', async () => {
  const { phone, tab } = await stored();
  const heavy = await tab.open(
    tab.characters.create(psiops, { ...(await tab.roster())[0].record.sheet, lore: 'x'.repeat(460_000) }),
  );
  for (let tap = 0; tap < 30; tap++) heavy.adjust('momentum', 1);
  expect(phone.local[phone.writtenAhead()[0]].length).toBeLessThan(1.1 * 460_000);

  const next = await phone.restart().open(heavy.id);
  expect(next.sheet).toEqual(heavy.sheet);
  for (let tap = 0; tap < 29; tap++) next.state.undo();
  expect(next.sheet).toEqual({ ...heavy.sheet, momentum: 3 });
});

test('a character that is deleted in another tab is not called saved, and can be restored', async () => {
  const playing = await stored();
  const { tab } = await reopened(playing);
  await tab.characters.roster.setBinned(playing.id, true);
  playing.adjust('momentum', 1);
  await playing.settled();
  expect([playing.safety.problem, playing.shownAsSaved]).toEqual(['binned', false]);

  await playing.tab.characters.roster.setBinned(playing.id, false);
  await playing.settled();
  expect([playing.shownAsSaved, (await tab.backUp()).data.characters[0].sheet.momentum]).toEqual([true, 3]);
});

test('a character is let go once it is closed and saved, and kept while it is not', async () => {
  const first = await stored();
  const { tab, id, phone } = first;
  phone.fault = 'full';
  first.adjust('momentum', 1);
  tab.characters.close(id);
  await tab.settled();
  expect((await tab.open(id)).open).toBe(first.open);

  phone.fault = null;
  tab.characters.close(id);
  await tab.settled();
  const again = await tab.open(id);
  expect([again.open === first.open, again.sheet.momentum]).toEqual([false, 3]);
});

test('a page that is out of sight does not reopen a database that has been closed', async () => {
  const { tab } = await stored();
  tab.characters.setInSight(false);
  tab.db.close({ disableAutoOpen: false });
  await tab.settled();
  expect(tab.db.isOpen()).toBe(false);
  tab.characters.setInSight(true);
  await tab.settled();
  expect(tab.db.isOpen()).toBe(true);
});

test('an older format is migrated on reading, and opening it stores nothing', async () => {
  const tab = await stored();
  const { db } = tab.phone;
  tab.adjust('momentum', 1);
  await tab.settled();
  const before = await db.characters.get(tab.id);
  const later = { ...psiops, migrations: [(sheet) => ({ ...sheet, name: `${sheet.name} II` })] };
  const next = await tab.phone.restart(async () => later).open(tab.id);
  expect([next.sheet.name, await db.characters.get(tab.id)]).toEqual(['Nightjar II', before]);
  next.state.undo();
  await next.settled();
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
  const { id, phone } = await stored();
  await phone.db.characters.update(id, damage);
  expect(await phone.restart().open(id)).toMatchObject({ problem });
});

test.each([
  ['a tap', (tab) => tab.adjust('momentum', 1)],
  ['a note', (tab) => tab.notes.write(`${tab.notes.notes}More.`)],
  ['a photo', (tab) => tab.notes.setPortrait(PHOTO)],
  ['a removed photo', (tab) => tab.notes.setPortrait(null)],
])('%s moves the character’s time on, even with the clock set back', async (_, change) => {
  let tab = await stored();
  const { phone, id } = tab;
  const times = async () => {
    const sheet = await (await tab.tab.characters.backups.shares(id)).sheet();
    return [sheet.characters[0].updatedAt, (await tab.tab.backUp()).data.characters[0].updatedAt];
  };
  const later = (phone.time += 60_000);
  tab.notes.setPortrait(`${PHOTO}BBBB`);
  expect(await times()).toEqual([later, later]);

  phone.time -= 86_400_000;
  tab = await phone.restart().open(id);
  change(tab);
  expect(await times()).toEqual([later + 1, later + 1]);
});

test('a tap made while another tab’s notes are being read does not leave them unread', async () => {
  const behind = await stored();
  const ahead = await reopened(behind);
  ahead.notes.write('From the other tab.');
  await ahead.settled();
  const { db } = behind.tab;
  const reading = db.reading.bind(db);
  db.reading = (work) => {
    db.reading = reading;
    return reading(work).finally(() => behind.adjust('momentum', 1));
  };
  behind.tab.characters.setInSight(true);
  await behind.tab.phone.settled();
  expect([behind.sheet.momentum, behind.notes.notes]).toEqual([3, 'From the other tab.']);
});
