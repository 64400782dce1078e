import { expect, test } from 'vitest';
import { lastSitting } from './last-sitting';
import { byDay, folded, interleave } from './lines';
import { netChanges } from '../../../../rules/core/engine/net-changes';
import { changeText } from './change-text';
import { change, EVENING, HOUR, ROLL, written } from './testing/items';

const roll = (title, more) => ({ title, events: [ROLL], ...more });
const byHand = (...events) => ({ title: 'By hand', events });
const told = (line) => line.entry?.title ?? line.note?.text ?? `${line.of} ${line.entries.length}`;

test('creation and runs of hand changes fold, and a roll or a note ends a run', () => {
  const tap = byHand(change('HP', '6', '5'));
  const items = written(
    roll('Attributes', { creating: true }),
    { title: 'Name', creating: true },
    tap,
    tap,
    tap,
    roll('Tactics'),
    tap,
    { text: 'A note' },
    tap,
    tap,
  );
  expect(folded(items).map(told)).toEqual([
    'changes 2',
    'A note',
    'By hand',
    'Tactics',
    'changes 3',
    'creation 2',
  ]);
});

test('a roll that was changed is shown once, and notes lie where they were written', () => {
  const items = written(
    { text: 'Before' },
    roll('Defend', { struck: 'amended' }),
    roll('Defend'),
    { title: 'Redid: Defend', undoes: true },
    {
      text: 'After',
    },
  );
  const [notes, entries] = [true, false].map((wanted) => items.filter((item) => 'text' in item === wanted));
  expect(folded(interleave(entries, notes)).map(told)).toEqual(['After', 'Defend', 'Before']);
});

test('a new day or a new chapter starts a heading', () => {
  const items = written(
    roll('A'),
    roll('B'),
    roll('C', { chapter: 2 }),
    roll('D', { chapter: 2, at: EVENING + 5 * HOUR }),
  );
  expect(byDay(items).map(({ contents }) => contents.map(({ title }) => title).join(''))).toEqual([
    'D',
    'C',
    'BA',
  ]);
});

test('changes are netted: what came back, came and went, or was undone is left out', () => {
  const entries = written(
    byHand(change('HP', '6', '2', 'bad'), change('Stress', '0', '1'), change('Prone', null, 'now')),
    byHand(
      change('HP', '2', '4', 'good'),
      change('Stress', '1', '0'),
      change('Prone', null, 'ends'),
      change('Helmet', null, 'lost'),
    ),
    { ...byHand(change('HP', '4', '0', 'bad')), struck: 'undone' },
  );
  expect(netChanges(entries).map((net) => [changeText(net), net.tone])).toEqual([
    ['HP 6 → 4', 'bad'],
    ['Helmet: lost', undefined],
  ]);
});

const at = (hours) => ({ at: EVENING + hours * HOUR });
const WEEKS = written(roll('First', at(-168)), roll('Second', at(0)), { text: 'Note', ...at(3) });
const sittingAt = (hours, items = WEEKS) =>
  lastSitting(items, EVENING + hours * HOUR, true).map((item) => item.title ?? item.text);

test('the last sitting is the one before the latest twelve hours away', () => {
  expect(sittingAt(14.9)).toEqual(['First']);
  expect(sittingAt(15)).toEqual(['Note', 'Second']);
  expect(sittingAt(169, [...written(roll('Tonight', at(168))), ...WEEKS])).toEqual(['Note', 'Second']);
  expect(sittingAt(1, written(roll('Only', at(0))))).toEqual([]);
});

test('tidying up in mid-week does not hide the last evening’s play', () => {
  expect(sittingAt(168, [...written({ title: 'Tidy', ...at(72) }), ...WEEKS])).toEqual([
    'Tidy',
    'Note',
    'Second',
  ]);
});
