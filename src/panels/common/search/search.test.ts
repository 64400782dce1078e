import { expect, test } from 'vitest';
import { listFilter, rankedSearch } from './search';

const ROWS = [
  { title: 'Medical bag', body: 'A field medic’s instruments.' },
  { title: 'Night-vision device', body: 'Lets you see in the dark.' },
  { title: 'Café radio', body: "The owner's set." },
  { title: 'Body armor', body: 'A ballistic vest.' },
  { title: 'Detcord', body: 'Opens a door in the dark.' },
];
const titles = (searchIn, query) => searchIn(ROWS, (row) => row)(query).map(({ title }) => title);

test.each([
  ["medic's", 'Medical bag'],
  ['medic’s', 'Medical bag'],
  ['owner’s', 'Café radio'],
  ['owners', 'Café radio'],
  ['CAFE', 'Café radio'],
  ['médical', 'Medical bag'],
  ['night vision', 'Night-vision device'],
  ['nightvision', 'Night-vision device'],
  ['body-armor', 'Body armor'],
  ['  bag   medical ', 'Medical bag'],
  ['armour', 'Body armor'],
  ['radios', 'Café radio'],
  ['balistic', 'Body armor'],
])('“%s” finds only %s, in a list and in a ranked search', (query, title) => {
  expect([titles(listFilter, query), titles(rankedSearch, query)]).toEqual([[title], [title]]);
});

test('a list keeps its order, is whole with no query, and is found by part of a word', () => {
  expect(titles(listFilter, 'dark')).toEqual(['Night-vision device', 'Detcord']);
  expect(titles(listFilter, ' ')).toHaveLength(5);
  expect(titles(listFilter, 'cord')).toEqual(['Detcord']);
});

test('every word must match, unless nothing has them all', () => {
  expect(titles(rankedSearch, 'dark door')).toEqual(['Detcord']);
  expect(titles(rankedSearch, 'vest door').toSorted()).toEqual(['Body armor', 'Detcord']);
});

test.each(['zzzzzz', 'how do I zzzzzz', '?', ''])('“%s” finds nothing', (query) => {
  expect(titles(rankedSearch, query)).toEqual([]);
});

test.each([
  ['+', ['Scope']],
  ['+1', ['Scope']],
  ['-1', ['Limp']],
  ['−', ['Limp']],
  ['%', []],
  ['’', []],
])('the sign “%s” finds only what has it, in a list and in a ranked search', (query, expected) => {
  const rows = [
    { title: 'Scope', body: '+1 to hit.' },
    { title: 'Limp', body: '−1 to run.' },
    { title: 'Rope', body: '1 coil, the owner’s.' },
  ];
  for (const searchIn of [listFilter, rankedSearch])
    expect(searchIn(rows, (row) => row)(query).map(({ title }) => title)).toEqual(expected);
});
