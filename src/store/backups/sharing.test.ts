import { expect, test } from 'vitest';
import { Phone, stored } from '../testing/phone';

const PHOTO = 'data:image/jpeg;base64,AAAA';
const YEAR = 365 * 86_400_000;
const sharesOf = ({ tab, id }) => tab.characters.backups.shares(id);
const sheetOf = async (playing, included) => (await sharesOf(playing)).sheet(included);
const cardOf = async (playing) => (await sharesOf(playing)).card.teammates[0];
const cardsOn = async (tab) =>
  (await tab.characters.teammates.list()).found.map(
    ({ summary }) => `${summary.name} ${summary.vitals[0].value}`,
  );

/** Keeps a shared sheet on a new phone, and opens it. */
async function keptElsewhere(sheet, ownership) {
  const tab = new Phone().openTab();
  await tab.import(sheet, { ownership });
  return tab.open((await tab.roster())[0].id);
}

test('two players who keep one shared sheet as their own have two cards, and a player’s two phones have one', async () => {
  const original = await stored();
  const sheet = await sheetOf(original);
  const gm = new Phone().openTab();
  await gm.characters.teammates.offer(await cardOf(original));
  for (const [name, ownership] of [
    ['Ada', 'copy'],
    ['Bo', 'copy'],
    ['Moved', 'mine'],
  ]) {
    const playing = await keptElsewhere(sheet, ownership);
    playing.state.dispatch({ type: 'rename', name });
    await gm.characters.teammates.offer(await cardOf(playing));
  }
  expect(await cardsOn(gm)).toEqual(['Ada 6', 'Bo 6', 'Moved 6']);
});

test('a later link finds the copy that an earlier one made, and replacing it keeps its id, log and portrait', async () => {
  const original = await stored();
  const copy = await keptElsewhere(await sheetOf(original), 'copy');
  expect(await copy.tab.import(await sheetOf(original), { ownership: 'copy' })).toEqual(['identical']);
  copy.roll(1, 1);
  copy.notes.setPortrait(PHOTO);

  original.adjust('momentum', 5);
  original.notes.write('Theirs.');
  await copy.tab.import(await sheetOf(original, { notes: true }), {
    ownership: 'copy',
    resolution: 'replace',
  });
  expect((await copy.tab.backUp()).data.characters).toMatchObject([
    { id: copy.id, sheet: { momentum: 7 }, notes: 'Theirs.', portrait: PHOTO, log: [{ title: 'Strength' }] },
  ]);
});

test('a sheet that is shared without its notes has none in it, and replacing with it keeps the notes here', async () => {
  const playing = await stored();
  playing.notes.write('The secret.');
  const sheet = await sheetOf(playing);
  expect(JSON.stringify(sheet)).not.toContain('secret');
  playing.adjust('momentum', 1);
  await playing.tab.import(sheet, { ownership: 'mine', resolution: 'replace' });
  expect([playing.sheet.momentum, playing.notes.notes]).toEqual([2, 'The secret.']);
});

test.each([
  ['is right', 0, 1000],
  ['is set back', 0, -YEAR],
  ['was a year ahead, and has been put right', YEAR, -YEAR],
])(
  'when the sharer’s clock %s, a later card replaces an earlier one and not the other way',
  async (_, first, then) => {
    const playing = await stored();
    const gm = new Phone().openTab();
    playing.phone.time += first;
    playing.adjust('hp', -1);
    const earlier = await cardOf(playing);
    playing.phone.time += then;
    playing.adjust('hp', -1);
    const later = await cardOf(playing);

    for (const card of [earlier, later, earlier]) await gm.characters.teammates.offer(card);
    expect(await cardsOn(gm)).toEqual(['Nightjar 4']);
  },
);

test('a format 1 card that is dated in the future gives way to the next, and an older one does not replace a newer', async () => {
  const playing = await stored();
  const { teammates } = playing.tab.characters;
  const card = { ...(await cardOf(playing)), updatedAt: undefined };
  const kept = [];
  for (const lead of [YEAR, -1000, -2000])
    kept.push((await teammates.offer({ ...card, at: card.at + lead })).kept);
  expect(kept).toEqual([true, true, false]);
});

test.each([
  ['a link', 'copy'],
  ['a file too big for a link', undefined],
])(
  'replacing from %s whose sharer has no notes keeps the notes, log and portrait here',
  async (_, ownership) => {
    const original = await stored();
    const sheet = await sheetOf(original);
    const here = await keptElsewhere(sheet, 'mine');
    here.roll(1, 1);
    here.notes.write('Mine.');
    here.notes.setPortrait(PHOTO);
    here.adjust('momentum', 4);
    await here.tab.import(sheet, { ownership, resolution: 'replace' });
    expect((await here.tab.backUp()).data.characters).toMatchObject([
      { sheet: { momentum: 2 }, notes: 'Mine.', portrait: PHOTO, log: [{ title: 'Strength' }, {}] },
    ]);
  },
);

test('the choice between mine and a copy holds whatever else is on the roster or in the bin', async () => {
  const original = await stored();
  const sheet = await sheetOf(original);
  const isOriginal = async (tab) =>
    (await tab.roster()).flatMap(({ id, binned }) => (binned ? [] : id === original.id)).toSorted();

  const copy = await keptElsewhere(sheet, 'copy');
  await copy.tab.import(sheet, { ownership: 'mine' });
  expect(await isOriginal(copy.tab)).toEqual([false, true]);

  await original.tab.characters.roster.setBinned(original.id, true);
  await original.tab.import(sheet, { ownership: 'copy' });
  expect(await isOriginal(original.tab)).toEqual([false]);
});

test('the card of a character who was restored from an older backup replaces the one before', async () => {
  const playing = await stored();
  const { data } = await playing.tab.backUp();
  playing.phone.time += 1e7;
  playing.adjust('hp', -2);
  const gm = new Phone().openTab();
  gm.phone.time = playing.phone.time;
  await gm.characters.teammates.offer(await cardOf(playing));
  await playing.tab.import(data, { resolution: 'replace' });
  await gm.characters.teammates.offer(await cardOf(playing));
  expect(await cardsOn(gm)).toEqual(['Nightjar 6']);
});
