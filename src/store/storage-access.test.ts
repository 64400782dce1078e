import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Stalled } from '../storage/problems';
import { Phone, stored } from './testing/phone';

const PHOTO = 'data:image/jpeg;base64,AAAA';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

/** Lets four seconds pass, which leaves the page one of its five in which to start. */
const waitInVain = () => vi.advanceTimersByTimeAsync(4000);

async function answered(tab) {
  await new Promise((resolve) => {
    if (!tab.status.problem) resolve();
    tab.characters.status.subscribe(({ problem }) => problem || resolve());
  });
  await tab.phone.settled();
}

/** A played character, reloaded from its last copy while another page holds storage, and then tapped. */
async function tappedWhileHeld() {
  const { phone, id, ...before } = await stored();
  const earlier = await before.tab.open(id);
  earlier.adjust('hp', -1);
  earlier.notes.write('Earlier.');
  earlier.notes.setPortrait(PHOTO);
  await earlier.settled();
  const release = await phone.holdStorage();
  const tab = phone.restart();
  const open = await tab.characters.openEarly(id);
  open.store.getState().dispatch({ type: 'adjust', counter: 'momentum', by: 1 });
  return { phone, id, tab, open, release };
}

const ONCE = { sheet: { hp: 5, momentum: 3 }, notes: 'Earlier.', portrait: PHOTO, log: [{}, {}, {}] };

test('storage that does not answer is named, a backup says what it lacks, and the tap is stored once when it does', async () => {
  const { tab, open, release } = await tappedWhileHeld();
  const making = tab.backUp();
  await waitInVain();
  expect(tab.status.problem).toBe('stalled');
  const { data, gaps } = await making;
  expect(data.characters).toMatchObject([{ sheet: { momentum: 3 }, lacks: ['log', 'notes', 'portrait'] }]);
  expect(gaps).toContain('The file lacks the older log, notes and portrait of Nightjar.');

  await waitInVain();
  release();
  await answered(tab);
  expect(open.safety.getState()).toMatchObject({ unsaved: false, problem: null });
  expect(await tab.backUp()).toMatchObject({ gaps: [], data: { characters: [ONCE] } });
});

test('what a stall keeps from being read is unread, not empty, until storage answers', async () => {
  const { tab, open, release } = await tappedWhileHeld();
  await waitInVain();
  const { characters } = tab;
  for (const reading of [characters.roster.list(), characters.teammates.list(), characters.books()])
    expect((await reading).reached).toBe(false);
  expect(open.notes.getState()).toMatchObject({ unread: true, portraitUnread: true });
  open.store.getState().undo();
  open.store.getState().undo();
  expect(open.store.getState().notice.text).toMatch(/still loading/);
  const log = open.log(null, 10);

  const onChange = vi.fn<() => void>();
  characters.subscribe(onChange);
  release();
  await answered(tab);
  expect(onChange).toHaveBeenCalled();
  expect(await log).toHaveLength(4);
  expect(open.notes.getState()).toMatchObject({ unread: false, portraitUnread: false, portrait: PHOTO });
  open.store.getState().undo();
  open.store.getState().undo();
  expect(open.store.getState()).toMatchObject({
    sheet: { hp: 6 },
    notice: { text: 'There is nothing to undo.' },
  });
});

test('a second reload in a stall opens what was tapped, and stores it once', async () => {
  const { phone, id, release } = await tappedWhileHeld();
  await waitInVain();
  const tab = phone.restart();
  const opening = tab.characters.openEarly(id);
  await waitInVain();
  expect((await opening).store.getState().sheet.momentum).toBe(3);
  release();
  await answered(tab);
  expect((await tab.backUp()).data.characters).toMatchObject([ONCE]);
});

test('notes that were typed before the stall was noticed are enough for the next page to open the sheet', async () => {
  const playing = await stored();
  await playing.phone.holdStorage();
  playing.notes.write('Typed.');
  await waitInVain();
  const opening = playing.phone.restart().characters.open(playing.id);
  await waitInVain();
  expect((await opening).notes.getState().notes).toBe('Typed.');
});

test('what is asked for during a stall is refused, and does not happen later', async () => {
  const { id, tab, release } = await tappedWhileHeld();
  await waitInVain();
  const { roster } = tab.characters;
  await expect(roster.setBinned(id, true)).rejects.toThrow(Stalled);
  await expect(roster.duplicate(id)).rejects.toThrow('cannot be read');
  release();
  await answered(tab);
  expect(await tab.roster()).toMatchObject([{ id, binned: false }]);
});

test('an import that takes minutes is no stall', async () => {
  const playing = await stored();
  const { tab } = playing;
  const { data } = await tab.backUp();
  const [character] = data.characters;
  const log = Array.from({ length: 3000 }, (_, index) => ({ ...character.log[0], id: `entry-${index}` }));
  const problems = [];
  const importing = tab.import({ ...data, characters: [{ ...character, id: 'long', log }] });
  tab.characters.status.subscribe(({ problem, progress }, before) => {
    problems.push(problem);
    if (progress?.label === 'Importing' && progress.percent > before.progress?.percent)
      vi.advanceTimersByTime(60_000);
  });
  expect(await importing).toEqual(['added']);
  expect(new Set(problems)).toEqual(new Set([null]));
});

test('a fetch of Dexie that stalls is a stall, and clears when it arrives', async () => {
  const { phone, id } = await stored();
  let arrive;
  phone.fetching = new Promise((resolve) => (arrive = resolve));
  const tab = phone.restart();
  const opening = tab.characters.open(id);
  await waitInVain();
  expect([await opening, tab.status.problem]).toEqual([{ problem: 'stalled' }, 'stalled']);
  arrive();
  await answered(tab);
  expect((await tab.open(id)).shownAsSaved).toBe(true);
});

test('an upgrade that another page blocks is a stall, and clears when that page closes', async () => {
  const phone = new Phone();
  const request = phone.indexedDB.open('dogtag', 10);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const tab = phone.openTab();
  const listing = tab.characters.roster.list();
  await waitInVain();
  expect([(await listing).reached, tab.status.problem]).toEqual([false, 'stalled']);
  request.result.close();
  await answered(tab);
  expect((await tab.create()).shownAsSaved).toBe(true);
});
