import { expect, test } from 'vitest';
import { stored } from '../../../../store/testing/phone';
import { LogSearch } from './log-search';
import { readJournal } from './markdown';

/** A character whose log is 1,200 entries long, with a title of its own on the first. */
async function veteran() {
  const playing = await stored();
  const { data } = await playing.tab.backUp(playing.id);
  data.characters[0].id = 'veteran';
  data.characters[0].log = Array.from({ length: 1200 }, (_, index) => ({
    id: `e${index}`,
    at: index,
    chapter: index < 600 ? 1 : 2,
    title: index === 0 ? 'Zoë’s café' : `Entry ${index}`,
    events: [],
    struck: index === 1198 ? 'amended' : null,
  }));
  await playing.tab.import(data);
  return playing.tab.open('veteran');
}
const titles = async (found) => (await found).map(({ title }) => title);

test('a search reaches the oldest entry, in any spelling, and keeps to a chapter and a limit', async () => {
  const search = new LogSearch((await veteran()).open);
  expect(await titles(search.find('entry', null, 2))).toEqual(['Entry 1199', 'Entry 1197']);
  expect(await titles(search.find('entry', 1, 2))).toEqual(['Entry 599', 'Entry 598']);
  expect(await titles(search.find('CAFE zoes', null, 5))).toEqual(['Zoë’s café']);
  expect(await search.find('cafe', 2, 5)).toEqual([]);
  expect(await search.find('entry', null, 5000)).toHaveLength(1198);
});

test('a search finds what has been played since the last one, saved or not', async () => {
  const playing = await veteran();
  const search = new LogSearch(playing.open);
  expect(await search.find('momentum', null, 5)).toEqual([]);
  playing.adjust('momentum', 1);
  expect(await titles(search.find('momentum', null, 5))).toEqual(['Momentum']);
});

test('with storage out of reach, neither a search nor an export passes off a part as the whole', async () => {
  const playing = await veteran();
  playing.phone.fault = 'unavailable';
  await expect(new LogSearch(playing.open).find('entry', null, 5)).rejects.toThrow(/./);
  await expect(readJournal(playing.open, null)).rejects.toThrow(/./);
});

test('a search for a sign finds only the entries that have it', async () => {
  const playing = await veteran();
  playing.state.dispatch({ type: 'freeRoll', sides: 6, count: 1, modifier: 2 });
  playing.state.dispatch({ type: 'freeRoll', sides: 6, count: 1, modifier: -2 });
  const search = new LogSearch(playing.open);
  expect(await titles(search.find('+', null, 5))).toEqual(['1D6+2']);
  expect(await titles(search.find('-2', null, 5))).toEqual(['1D6−2']);
});
