import { expect, test } from 'vitest';
import { Phone, stored } from '../testing/phone';

const PHOTO = 'data:image/jpeg;base64,AAAA';

/** Ada, Bo and Cy are stored, and Ada is open with notes and a portrait. */
async function three() {
  const phone = new Phone();
  const ids = [];
  for (const name of ['Ada', 'Bo', 'Cy']) {
    const tab = phone.openTab();
    const made = await tab.create();
    made.state.dispatch({ type: 'rename', name });
    await tab.settled();
    ids.push(made.id);
  }
  const ada = await phone.restart().open(ids[0]);
  ada.notes.write('Old. ');
  ada.notes.setPortrait(PHOTO);
  await ada.settled();
  return ada;
}

const notBackedUp = async (tab) =>
  (await tab.roster())
    .flatMap(({ record, backup }) => (backup?.current ? [] : record.summary.name))
    .toSorted();

test('storage that disconnects with no save pending is reported, and a backup says what it lacks and does not count', async () => {
  const { tab, phone, id } = await three();
  phone.fault = 'disconnected';
  tab.characters.close(id);
  expect(await tab.characters.roster.list()).toMatchObject({ reached: false, found: [{ id }] });
  expect(tab.status.problem).toBe('disconnected');

  const { data, gaps, delivered } = await tab.backUp();
  expect(data.characters).toMatchObject([{ id, notes: 'Old. ', portrait: PHOTO, lacks: ['log'] }]);
  expect(gaps.join(' ')).toMatch(/Storage could not be read.*older log of Ada.*other characters/);
  delivered();
  phone.fault = null;
  expect([tab.characters.backups.lastBackup(), await notBackedUp(tab)]).toEqual([null, ['Ada', 'Bo', 'Cy']]);
});

test('sheets that the roster has listed are still listed and backed up after storage has gone', async () => {
  const { tab, phone } = await three();
  await tab.roster();
  phone.fault = 'unavailable';
  const { names, gaps } = await tab.backUp();
  expect(names.toSorted()).toEqual(['Ada', 'Bo', 'Cy']);
  expect(gaps).toContainEqual(
    expect.stringMatching(/older log, notes and portrait of (Bo and Cy|Cy and Bo)/),
  );
});

test('with storage gone and nothing in memory there is no file, and no claim that there is nothing to back up', async () => {
  const { phone } = await three();
  phone.fault = 'unavailable';
  expect(await phone.restart().backUp()).toMatchObject({
    file: null,
    gaps: expect.arrayContaining(['Storage could not be read, so it may be out of date.']),
  });
});

test.each([
  ['full', []],
  ['unavailable', ['log']],
])(
  'a note and a photo that storage was too %s to take are in a backup after a reload',
  async (fault, lacks) => {
    const ada = await three();
    ada.phone.fault = fault;
    ada.notes.write('Old. New.');
    ada.notes.setPortrait(`${PHOTO}BBBB`);
    await ada.settled();
    const [character] = (await ada.phone.restart().backUp(ada.id)).data.characters;
    expect({ lacks: [], ...character }).toMatchObject({
      notes: 'Old. New.',
      portrait: `${PHOTO}BBBB`,
      lacks,
    });
  },
);

test('a backup after a reload says so if the notes could not be read', async () => {
  const ada = await three();
  ada.adjust('momentum', 1);
  ada.phone.fault = 'unavailable';
  const { data, gaps } = await ada.phone.restart().backUp(ada.id);
  expect([data.characters[0].sheet.momentum, gaps.at(-1)]).toEqual([
    3,
    'The file lacks the older log, notes and portrait of Ada.',
  ]);
});

test('a backup needs no game’s code', async () => {
  const { phone } = await three();
  const { names, gaps } = await phone
    .restart(() => Promise.reject(new Error('Gone from the cache')))
    .backUp();
  expect([names.length, gaps]).toEqual([3, []]);
});

test('backing up one of three leaves the other two not backed up, and any change puts the first with them', async () => {
  const ada = await three();
  const { tab, phone } = ada;
  (await tab.backUp(ada.id)).delivered();
  expect([await notBackedUp(tab), tab.characters.backups.lastBackup()]).toEqual([['Bo', 'Cy'], null]);

  const backup = await tab.backUp();
  ada.notes.write('Typed before the file was taken.');
  backup.delivered();
  expect([await notBackedUp(tab), tab.characters.backups.lastBackup()]).toEqual([['Ada'], phone.time]);
});

test('a record that cannot describe itself is left out of a backup, which says so', async () => {
  const { tab, phone } = await stored();
  await phone.db.characters.put({ id: 'broken', game: 'psiops' });
  const { names, gaps } = await tab.backUp();
  expect([names, gaps]).toEqual([['Nightjar'], [expect.stringContaining('1 damaged character')]]);
});

test('a backup of the only character is not one of everyone while there are teammates', async () => {
  const { tab, id } = await stored();
  const { backups, teammates } = tab.characters;
  await teammates.put({ ...(await backups.shares(id)).card.teammates[0], id: 'friend' });
  (await tab.backUp(id)).delivered();
  expect(backups.lastBackup()).toBeNull();
});

test('a backup has what an earlier page left half typed', async () => {
  const { state, phone, tab } = await stored();
  await tab.settled();
  state.draft('name', { type: 'rename', name: 'Wren' });
  expect((await phone.restart().backUp()).data.characters[0].sheet.name).toBe('Wren');
});
