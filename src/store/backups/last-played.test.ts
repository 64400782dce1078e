import { expect, test } from 'vitest';
import { playedAt } from '../../storage/played-at';
import { tableChanger } from '../table/table-change';
import { Phone, stored } from '../testing/phone';

const HOUR = 3_600_000;

/** A character that was played at two times and backed up after each, then replaced with the older backup. */
async function replacedWithOlder() {
  const playing = await stored();
  const { phone, tab } = playing;
  const backups = [];
  for (const by of [-1, -2]) {
    phone.time += HOUR;
    playing.adjust('hp', by);
    const { data, delivered } = await tab.backUp();
    delivered();
    backups.push({ at: phone.time, data });
  }
  phone.time += HOUR;
  const [older, newer] = backups;
  await tab.import(older.data, { resolution: 'replace' });
  return { playing, phone, tab, older, newer };
}

/** The two times that the conflict tray compares. */
async function compared(tab, backup, ownership) {
  const [{ rival, incoming }] = (await tab.plan(backup, ownership)).arrivals;
  return { here: playedAt(rival), incoming: playedAt(incoming.record) };
}

test('a sheet that was replaced with an older backup is older than the newer backup, and is in no backup', async () => {
  const { phone, older, newer } = await replacedWithOlder();
  const tab = phone.restart();
  expect(await compared(tab, newer.data)).toEqual({ here: older.at, incoming: newer.at });
  expect((await tab.roster()).find(({ binned }) => !binned).backup.current).toBe(false);
  expect(await tab.import(older.data)).toEqual(['identical']);
});

test('a backup or a link that is made after a Replace says when its sheet was played', async () => {
  const { playing, tab, older, newer } = await replacedWithOlder();
  const other = new Phone().openTab();
  await other.import(newer.data);
  const times = { here: newer.at, incoming: older.at };
  expect(await compared(other, (await tab.backUp()).data)).toEqual(times);
  expect(
    await compared(other, await (await tab.characters.backups.shares(playing.id)).sheet(), 'mine'),
  ).toEqual(times);
});

test('Keep both, a second Replace and the bin keep each copy’s time, and the roster is in that order', async () => {
  const { playing, tab, older, newer } = await replacedWithOlder();
  const stale = (await tab.backUp()).data;
  await tab.import(newer.data, { resolution: 'replace' });
  await tab.import(stale, { resolution: 'keep both' });
  for (const { id } of await tab.roster()) await tab.characters.roster.setBinned(id, false);
  expect(playing.sheet.hp).toBe(3);
  expect((await tab.roster()).map(({ record }) => [record.sheet.hp, playedAt(record)])).toEqual([
    [3, newer.at],
    [3, newer.at],
    [5, older.at],
    [5, older.at],
  ]);
});

test.each([
  ['a tap', (playing) => playing.adjust('momentum', 1)],
  ['a note', (playing) => playing.notes.write('Back again.')],
  ['a portrait', (playing) => playing.notes.setPortrait('data:image/jpeg;base64,AAAA')],
])('%s after a Replace makes the sheet the one that was played last', async (_, play) => {
  const { playing, phone, tab, newer } = await replacedWithOlder();
  play(playing);
  expect(await compared(tab, newer.data)).toEqual({ here: phone.time, incoming: newer.at });
});

test('the table’s own bookkeeping is not play', async () => {
  const { playing, phone, tab, older, newer } = await replacedWithOlder();
  const { rules } = await playing.open.game.table();
  const changeTable = tableChanger(playing.open, rules);
  const { updatedAt } = playing.state.timeline.record;
  changeTable((change) => change.store(change.state), true);
  expect(playing.state.timeline.record.updatedAt).toBe(updatedAt);
  changeTable((change) => change.store(change.state, 'Bo accepted Locket.'), true);
  expect(playing.state.timeline.record.updatedAt).toBeGreaterThanOrEqual(phone.time);
  expect(await compared(tab, newer.data)).toEqual({ here: older.at, incoming: newer.at });
});

test('a backup that an earlier version played on goes by that play', async () => {
  const { phone, tab, newer } = await replacedWithOlder();
  const { data } = await tab.backUp();
  data.characters[0].updatedAt = phone.time;
  await tab.import(newer.data, { resolution: 'replace' });
  expect(await compared(tab, data)).toEqual({ here: newer.at, incoming: phone.time });
});
