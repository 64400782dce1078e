import { expect, test } from 'vitest';
import { seeded } from '../../../core/testing/dice';
import { psiops } from '../../game';
import { DRIVES } from '../../tables/drives';
import { SKILLS } from '../../tables/skills';
import { TALENTS } from '../../tables/talents';
import { Table, TODAY } from '../../testing/table';
import { armorOf } from '../gear/armor';
import { isCarried, loadOf } from '../gear/slots';
import { blankSheet } from './creation';
import { replacementFor } from './replacement';

const fresh = (houseRules = {}) => new Table({}, blankSheet({ ...blankSheet().houseRules, ...houseRules }));
const distinct = (values) => new Set(values).size;

test('1,000 quick starts are all legal', () => {
  const seen = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const { sheet } = psiops.play(psiops.blank(), psiops.quickStart(TODAY), seeded(seed));
    const { attributes, talents, skills, languages, drive, items, mission } = sheet;
    expect(sheet).toMatchObject({
      creation: null,
      hp: 6,
      baseHp: 6,
      momentum: 2,
      stress: 0,
      state: 'active',
    });
    expect(Object.values(attributes).every((score) => score >= -1 && score <= 3)).toBe(true);
    expect([talents.length, distinct(talents.map(({ name }) => name))]).toEqual([2, 2]);
    expect([skills.length, distinct(skills.map(({ name, field }) => name + field))]).toEqual([2, 2]);
    expect(skills.every(({ name, field }) => (name === 'Science') === (field !== ''))).toBe(true);
    expect(distinct(languages)).toBe(2 + Math.max(0, attributes.willpower, attributes.tactics));
    expect(items.filter(({ piece }) => !piece)).toHaveLength(2);
    expect(items.every((item) => isCarried(sheet, item))).toBe(true);
    expect([armorOf(sheet), sheet.name !== '']).toEqual([2, true]);
    expect((mission.standIn ?? drive).name).not.toBe('Flux');
    for (const { name } of [...talents, ...skills, drive]) seen.add(name);
  }
  expect(seen).toEqual(new Set([...TALENTS, ...SKILLS, ...DRIVES]));
});

test('the basic kit leaves both hands and three backpack slots free', () => {
  expect(loadOf(blankSheet())).toMatchObject({
    hands: { free: 2 },
    body: { free: 0 },
    backpack: { free: 3 },
  });
});

test('an attribute is a D3 plus 1, less a second D3, and two may be swapped once', () => {
  const table = fresh().play({ type: 'rollAttributes' }, 1, 3, 3, 1, 2, 2, 1, 2);
  expect(table.sheet.attributes).toEqual({ strength: -1, reflexes: 3, tactics: 1, willpower: 0 });
  const swap = { type: 'swapAttributes', first: 'strength', second: 'reflexes' };
  expect(table.play(swap).sheet.attributes).toMatchObject({ strength: 3, reflexes: -1 });
  expect(table.refusal(swap)).toMatchObject({ overrulable: true });
});

test('assigned attributes stay one each of 2, 1, 0 and -1', () => {
  const table = fresh({ startingAttributes: 'assigned' }).play({
    type: 'pickAttribute',
    attribute: 'willpower',
    score: 2,
  });
  expect(table.sheet.attributes).toEqual({ strength: -1, reflexes: 1, tactics: 0, willpower: 2 });
  expect(table.refusal({ type: 'pickAttribute', attribute: 'tactics', score: 3 }).overrulable).toBe(false);
  expect(table.play({ type: 'rollAttributes' }, 4, 1, 2).sheet.attributes).toEqual({
    strength: -1,
    reflexes: 2,
    tactics: 0,
    willpower: 1,
  });
});

test('a talent rolled twice waits to be re-rolled or improved, and an improved one counts as both picks', () => {
  const table = fresh().play({ type: 'learnTalent' }, 1, 4).play({ type: 'learnTalent' }, 1, 4);
  expect(table.sheet.owed.duplicateTalent).toBe('Blink');
  table.play({ type: 'improveTalent', name: 'Blink' });
  const { sheet } = psiops.play(table.sheet, psiops.quickStart(TODAY), seeded(1));
  expect(sheet.talents).toEqual([{ name: 'Blink', note: '', improved: 1, locked: false }]);
});

test('a skill rolled twice is rolled again, except Science', () => {
  const names = (table) => table.sheet.skills.map(({ name }) => name);
  expect(names(fresh().play({ type: 'learnSkill' }, 1, 1).play({ type: 'learnSkill' }, 1, 1, 1, 2))).toEqual([
    'Admin',
    'Aircraft',
  ]);
  expect(names(fresh().play({ type: 'learnSkill' }, 5, 5).play({ type: 'learnSkill' }, 5, 5))).toEqual([
    'Science',
    'Science',
  ]);
});

test('rolling the rest keeps what was chosen, and finishing without it names what is missing', () => {
  const table = fresh()
    .play({ type: 'rename', name: ' Wren ' })
    .play({ type: 'setDrive', name: 'punk' })
    .add('Parachute');
  expect(table.refusal({ type: 'finishCreation', today: TODAY }).reason).toMatch(/attributes/);
  const { sheet } = psiops.play(table.sheet, psiops.quickStart(TODAY), seeded(1));
  expect(sheet).toMatchObject({ name: 'Wren', drive: { name: 'Punk' } });
  expect(sheet.items.filter(({ piece }) => !piece).map(({ name }) => name)).toEqual([
    'Parachute',
    expect.any(String),
  ]);
});

test.each([
  [[3, 3], 2, false],
  [[4, 4], 2, false],
  [[5, 5], 3, false],
  [[6, 6], 3, true],
])(
  'a replacement joins the same mission, and an insertion of %j + 1 leaves %i supplies',
  (faces, supplies, banked) => {
    const fallen = new Table({ houseRules: { fullAmmo: 5 } }).play({
      type: 'rendezvous',
      choice: 'intel',
    }).sheet;
    const table = new Table({}, { ...replacementFor(fallen), creation: null });
    expect(table.sheet).toMatchObject({
      mission: { name: 'Glass Harbor', rendezvousUsed: true },
      houseRules: { fullAmmo: 5 },
    });
    table.play({ type: 'insertion', attribute: 'tactics', modifier: faces[0] === 3 ? 0 : 1 }, ...faces);
    expect(table.item('Tactical supplies').uses.left).toBe(supplies);
    expect(table.sheet).toMatchObject({ bankedAdvantage: banked, momentum: 2, owed: { insertion: false } });
  },
);

test('rolling the rest rolls the attributes that were not picked', () => {
  const { sheet } = fresh().play({ type: 'pickAttribute', attribute: 'strength', score: 2 });
  expect(
    psiops
      .play(sheet, psiops.quickStart(TODAY), seeded(1))
      .dice.slice(0, 4)
      .map(({ label }) => label),
  ).toEqual(['Reflexes', 'Tactics', 'Willpower', 'Talent']);
});

test('a second Science needs another field', () => {
  const table = fresh()
    .play({ type: 'learnSkill', name: 'Science' })
    .play({ type: 'learnSkill', name: 'Science' })
    .play({ type: 'setSkillField', index: 0, field: 'Physics' });
  expect(table.refusal({ type: 'setSkillField', index: 1, field: 'physics' }).reason).toMatch(
    /another field/,
  );
});
