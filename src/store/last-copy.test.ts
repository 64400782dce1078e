import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { loadGame } from '../app/games';
import { Phone, stored } from './testing/phone';

/** An operative at 3 Momentum, saved, whose page has closed. */
async function played() {
  const playing = await stored();
  playing.adjust('momentum', 1);
  await playing.settled();
  return playing;
}

async function start({ phone, id }) {
  const tab = phone.restart();
  const early = await tab.characters.openEarly(id);
  return { tab, early, state: () => early.store.getState(), safety: () => early.safety.getState() };
}

/** A killed browser can lose localStorage's last writes, and keep the database's. */
async function withOldCopy(playing, play) {
  const old = { ...playing.phone.local };
  play();
  await playing.settled();
  Object.assign(playing.phone.local, old);
}

test('a start draws the sheet before reading storage, and gets its history and notes after', async () => {
  const playing = await played();
  playing.notes.write('The dam');
  await playing.settled();
  const { tab, early, state, safety } = await start(playing);
  expect([state().sheet.momentum, safety().kind === 'last copy', tab.transactions.size]).toEqual([
    3,
    true,
    0,
  ]);

  expect(await tab.characters.open(playing.id)).toBe(early);
  expect([safety().kind === 'last copy', early.notes.getState().notes]).toEqual([false, 'The dam']);
  state().undo();
  expect(state().sheet.momentum).toBe(2);
});

test('a copy that is out of date gives way to storage, and a tap on it is played there', async () => {
  const playing = await played();
  await withOldCopy(playing, () => playing.adjust('momentum', 4));
  const { tab, state } = await start(playing);
  state().dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
  expect(state().sheet.momentum).toBe(4);
  await tab.settled();
  expect([
    state().sheet.momentum,
    (await playing.phone.db.characters.get(playing.id)).sheet.momentum,
  ]).toEqual([8, 8]);
});

test('a tap before the history is read still ends what there was to redo', async () => {
  const playing = await played();
  playing.state.undo();
  await playing.settled();
  const { tab, state } = await start(playing);
  state().dispatch({ type: 'adjust', counter: 'stress', by: 1 });
  await tab.settled();
  expect([state().undone, (await playing.phone.db.steps.toArray()).length]).toEqual([null, 1]);
});

test.each([
  ['binned', ({ db }, id) => db.bin.put({ characterId: id, at: 1 })],
  ['damaged', ({ db }, id) => db.characters.update(id, { sheet: 'rubble' })],
  ['too new', ({ db }, id) => db.characters.update(id, { version: 99 })],
])('a character that storage has as %s does not stay open, or open early again', async (problem, change) => {
  const playing = await played();
  await change(playing.phone, playing.id);
  const { tab } = await start(playing);
  expect(await tab.characters.open(playing.id)).toMatchObject({ problem });
  expect((await start(playing)).early).toMatchObject({ problem });
});

test('a character that the database has lost can be saved again from the copy, however many starts later', async () => {
  const playing = await played();
  await Promise.all(playing.phone.db.tables.map((table) => table.clear()));
  await (await start(playing)).tab.open(playing.id);
  const { tab, early, safety } = await start(playing);
  await tab.open(playing.id);
  expect(safety().problem).toBe('lost');
  early.saveAgain();
  await tab.settled();
  expect((await playing.phone.db.characters.get(playing.id)).sheet.momentum).toBe(3);
});

test('a character that was erased leaves no copy', async () => {
  const playing = await played();
  const { roster } = playing.tab.characters;
  await roster.setBinned(playing.id, true);
  await roster.emptyBin();
  await playing.settled();
  expect((await start(playing)).early).toEqual({ problem: 'missing' });
});

test('work that the last page left unsaved is on the sheet from the first', async () => {
  const playing = await played();
  playing.adjust('momentum', 1);
  expect((await start(playing)).state().sheet.momentum).toBe(4);
});

test.each(['unavailable', 'unloaded'])(
  'an evening on the copy, with storage %s, is stored when it comes back',
  async (fault) => {
    const playing = await played();
    playing.phone.fault = fault;
    const { tab, state } = await start(playing);
    await tab.open(playing.id);
    state().dispatch({ type: 'adjust', counter: 'momentum', by: 2 });
    await tab.settled();
    expect(tab.status.problem).toBe('unavailable');
    playing.phone.fault = null;
    await tab.settled();
    expect((await playing.phone.db.characters.get(playing.id)).sheet.momentum).toBe(5);
  },
);

test('a database that was too full to open is opened once there is room', async () => {
  const playing = await played();
  const open = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const { tab, state } = await start(playing);
  state().dispatch({ type: 'adjust', counter: 'momentum', by: 2 });
  await tab.settled();
  open.mockRestore();
  expect(tab.status.problem).toBe('full');
  await tab.settled();
  expect((await playing.phone.db.characters.get(playing.id)).sheet.momentum).toBe(5);
});

test('a first tap that meets a full disk does not hide the notes or the history', async () => {
  const playing = await played();
  playing.notes.write('The dam');
  await playing.settled();
  const { tab, early, state } = await start(playing);
  playing.phone.fault = 'full';
  state().dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
  await tab.open(playing.id);
  expect([state().sheet.momentum, early.notes.getState().notes]).toEqual([4, 'The dam']);
  state().undo();
  state().undo();
  playing.phone.fault = null;
  await tab.settled();
  expect((await playing.phone.db.characters.get(playing.id)).sheet.momentum).toBe(2);
});

test('a tap on the copy that another tab has stored is not played again when the disk is full', async () => {
  const playing = await played();
  const { phone, id } = playing;
  phone.fault = 'unloaded';
  const { tab, state } = await start(playing);
  const tap = () => state().dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
  tap();
  await tab.settled();
  Object.assign(phone, { fault: null, messages: false });
  await phone.openTab().settled();
  expect((await phone.db.characters.get(id)).sheet.momentum).toBe(4);
  phone.fault = 'full';
  tap();
  await tab.settled();
  phone.fault = null;
  await tab.settled();
  expect([state().sheet.momentum, (await phone.db.characters.get(id)).sheet.momentum]).toEqual([5, 5]);
});

test('a roll that was left unfinished is there from the first, so a tap still asks about it', async () => {
  const [phone, alien] = [new Phone(loadGame), await loadGame('alien')];
  const tab = phone.openTab();
  const playing = await tab.open(tab.characters.quickStart(alien));
  playing.adjust('Stress', 1);
  await playing.settled();
  const command = { type: 'skill', rating: 'Wits' };
  const { dice } = alien.play(playing.sheet, command, ({ count }) => Array(count).fill(1));
  playing.state.dispatch(command, dice);
  await playing.settled();

  const { state } = await start(playing);
  expect(state().dispatch({ type: 'adjust', counter: 'Stress', by: 1 }).reason).toMatch(/not finished/);
});
