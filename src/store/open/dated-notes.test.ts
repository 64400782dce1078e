import { expect, test } from 'vitest';
import { reopened, stored } from '../testing/phone';

const [FIRST, SECOND] = [1, 2].map((at) => ({ id: `note-${at}`, at, chapter: 1 }));
const textsOf = ({ notes }) => notes.datedNotes.map(({ text }) => text);

async function withNote() {
  const playing = await stored();
  playing.notes.write('The guard is bribed.', FIRST);
  await playing.settled();
  return playing;
}

test.each([null, 'full', 'unavailable'])(
  'a note typed an instant before the page dies is kept, with storage %s',
  async (fault) => {
    const playing = await withNote();
    const { phone, id } = playing;
    phone.fault = fault;
    playing.notes.write('Half a no', SECOND);
    expect(playing.shownAsSaved).toBe(false);
    const next = phone.restart();
    phone.fault = null;
    const back = await next.open(id);
    expect([back.notes.notes, back.notes.datedNotes]).toEqual([
      '',
      [
        { ...FIRST, text: 'The guard is bribed.' },
        { ...SECOND, text: 'Half a no' },
      ],
    ]);
  },
);

test('two tabs keep each other’s new notes, and both edits to one note', async () => {
  const one = await withNote();
  const other = await reopened(one);
  one.notes.write('The tall guard is bribed.', FIRST);
  one.notes.write('Plain notes.');
  await one.settled();
  other.notes.write('The guard is bribed. Twice.', FIRST);
  other.notes.write('The code is 4471.', SECOND);
  const back = await reopened(other);
  expect([back.notes.notes, ...textsOf(back)]).toEqual([
    'Plain notes.',
    'The tall guard is bribed. Twice.',
    'The code is 4471.',
  ]);
});

test('a deleted note stays deleted, in a tab that still shows it and in a backup, and Undo leaves notes alone', async () => {
  const one = await withNote();
  const other = await reopened(one);
  one.notes.write('', FIRST);
  await one.settled();
  other.adjust('momentum', 1);
  other.notes.write('Kept.', SECOND);
  other.state.undo();
  expect((await other.tab.backUp(one.id)).data.characters[0].datedNotes).toEqual([
    { ...SECOND, text: 'Kept.' },
  ]);
});

test('notes come back from memory after site data is cleared', async () => {
  const playing = await reopened(await withNote());
  await playing.phone.clearSiteData();
  playing.adjust('momentum', 1);
  await playing.settled();
  playing.open.saveAgain();
  await playing.settled();
  expect(textsOf(await playing.phone.restart().open(playing.id))).toEqual(['The guard is bribed.']);
});

test('a backup carries them to another phone, where a backup without them is a different copy', async () => {
  const playing = await stored();
  const before = (await playing.tab.backUp(playing.id)).data;
  playing.notes.write('The guard is bribed.', FIRST);
  const after = (await playing.tab.backUp(playing.id)).data;
  const { tab } = await stored();
  await tab.import(after);
  expect(textsOf(await tab.open(playing.id))).toEqual(['The guard is bribed.']);
  expect((await tab.plan(after)).arrivals[0].identical).toBe(true);
  expect((await tab.plan(before)).arrivals[0].differences).toEqual(['notes']);
});

test('a shared sheet never has them, and replacing a character with one keeps them', async () => {
  const playing = await withNote();
  playing.notes.write('Plain notes.');
  const sheetWithNotes = await (
    await playing.tab.characters.backups.shares(playing.id)
  ).sheet({ notes: true });
  expect(JSON.stringify(sheetWithNotes)).not.toContain('bribed');
  playing.adjust('momentum', 1);
  expect(await playing.tab.import(sheetWithNotes, { ownership: 'mine', resolution: 'replace' })).toEqual([
    'replaced',
  ]);
  expect(textsOf(await playing.phone.restart().open(playing.id))).toEqual(['The guard is bribed.']);
});
