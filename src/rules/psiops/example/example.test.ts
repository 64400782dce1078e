import * as v from 'valibot';
import { expect, test } from 'vitest';
import { kindOf } from '../../core/book/kind';
import { noDice } from '../../core/dice/dice';
import { missionSchema } from '../../core/gm/mission';
import { rollableTablesIn } from '../../core/rollable/kind';
import { faultsOf } from '../../core/rollable/rows';
import { psiops } from '../game';
import { DRIVES } from '../tables/drives';
import { SKILLS } from '../tables/skills';
import { TALENTS } from '../tables/talents';
import { example } from '.';

const mission = example.mission('key', '2026-01-01');
const importer = await psiops.importer();
const copyOf = ({ shelf, fields }) => kindOf(importer, shelf).copyOf(fields);

test('the mission and its entries fit in a book, and its tables have no gaps', () => {
  const tables = rollableTablesIn(example.entries);
  expect(v.is(missionSchema, mission)).toBe(true);
  expect(example.entries.filter((entry) => !copyOf(entry))).toEqual([]);
  expect(tables.flatMap(faultsOf)).toEqual([]);
  expect(mission.scenes.flatMap((scene) => scene.tables)).toEqual(tables.map(({ name }) => name));
});

test.each(mission.ready)('$name could have been made by the rules, and has room for loot', ({ sheet }) => {
  const { attributes, talents, skills, languages, drive, hp } = sheet;
  const named = (entries) => entries.map((each) => each.name ?? each);
  expect([hp, talents.length, skills.length]).toEqual([6, 2, 2]);
  expect(languages).toHaveLength(2 + Math.max(attributes.tactics, attributes.willpower));
  expect([...TALENTS, ...SKILLS, ...DRIVES]).toEqual(
    expect.arrayContaining(named([...talents, ...skills, drive])),
  );
  for (const loot of mission.scenes.flatMap((scene) => scene.loot))
    expect(psiops.play(sheet, copyOf(loot).command(), noDice).kind).toBe('played');
});
