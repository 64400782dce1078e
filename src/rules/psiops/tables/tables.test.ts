import { expect, test } from 'vitest';
import { everyFall } from '../../core/dice/odds';
import { d66Number, rollOn } from '../../core/dice/tables';
import { Turn } from '../../core/engine/turn';
import { scripted } from '../../core/testing/dice';
import { DRIVES } from './drives';
import { PANIC, TRANSCENDENT } from './effects';
import { EQUIPMENT } from './equipment';
import { SKILLS } from './skills';
import { CODENAMES, LANGUAGES, SCIENCES } from './suggestions';
import { TALENTS } from './talents';

const rowFor = (table, faces) => rollOn(new Turn({}, { type: 'roll' }, scripted(faces)), 'Table', table);

test.each([
  ...Object.entries({ TALENTS, DRIVES, SKILLS, EQUIPMENT, CODENAMES, LANGUAGES }).map((entry) => [
    ...entry,
    2,
  ]),
  ...Object.entries({ PANIC, TRANSCENDENT, SCIENCES }).map((entry) => [...entry, 1]),
])('%s covers its dice exactly once', (_, table, count) => {
  const rows = everyFall(6, count).map((faces) => rowFor(table, faces));
  expect(new Set(rows).size).toBe(6 ** count);
  expect(rows).toEqual([...table]);
});

test.each([
  [11, 'Attribute boost', 'Abandoned', 'Admin'],
  [25, 'False perception', 'Flux', 'Electronics'],
  [34, 'Kinetic shield', 'Icon', 'Gun combat, rifle'],
  [46, 'Mind shield', 'Provider', 'Medicine'],
  [55, 'Second wind', 'Rookie', 'Science'],
  [66, 'Zombie', 'Wretch', 'Watercraft'],
])('%i is %s, %s and %s, as in the book', (number, ...rows) => {
  const faces = [Math.floor(number / 10), number % 10];
  expect([TALENTS, DRIVES, SKILLS].map((table) => rowFor(table, faces))).toEqual(rows);
  expect(d66Number(TALENTS.indexOf(rows[0]))).toBe(number);
});
