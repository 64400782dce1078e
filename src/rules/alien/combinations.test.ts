import { expect, test } from 'vitest';
import { table } from './testing/table';

const bonus = (on) => ({ on, amount: 2, always: true });
const pool = (scene, command) => scene.forecast(command).pool;

test('failed first aid cannot kill after three death rolls are survived, and says so when it does kill', () => {
  const failed = { type: 'treated', injury: 1, success: false };
  expect(table({ injuries: [{ limit: 'round', survived: 3 }] }).refusal(failed).reason).toMatch(
    /no longer lethal/,
  );
  const scene = table({ injuries: [{ limit: 'round', survived: 2 }] }).play(failed);
  expect([scene.sheet.dead, scene.notes]).toEqual([true, expect.stringMatching(/You die/)]);
});

test('the fatigued and broken get up with 1 Health, and the rest does not claim otherwise', () => {
  const scene = table({ fatigued: true, damage: 2 }).play({ type: 'time', span: 'stretch', resting: true });
  expect([scene.sheet.damage, scene.notes]).toEqual([1, expect.stringMatching(/get back up with 1 Health/)]);
});

test('a suit’s modifier applies only while it is worn, and a supply’s while there is any', () => {
  const roll = { type: 'skill', rating: 'Stamina' };
  const suit = (worn) => table({ gear: [{ armor: 3, worn, modifiers: [bonus('Stamina')] }] });
  const pills = (rating) => table({ supplies: [{ rating, modifiers: [bonus('Stamina')] }] });
  expect([suit(true), suit(false), pills(1), pills(0)].map((scene) => pool(scene, roll))).toEqual([
    '4 base dice',
    '2 base dice',
    '4 base dice',
    '2 base dice',
  ]);
});

test('a weapon’s modifier is for its own attacks, and a plain roll takes it only if asked', () => {
  const scene = table({ weapons: [{}, { modifiers: [bonus('Ranged Combat')] }] });
  const attack = (weapon) => ({ type: 'attack', weapon, range: 1 });
  const plain = { type: 'skill', rating: 'Ranged Combat' };
  expect(
    [attack(1), attack(2), plain, { ...plain, toggled: ['weapons 2'] }].map((each) => pool(scene, each)),
  ).toEqual(['2 base dice', '4 base dice', '2 base dice', '4 base dice']);
});

test('hardship’s death roll lapses when you are no longer broken', () => {
  const scene = table({ fatigued: true, damage: 1 }).play({ type: 'hardship' }, 2, 2);
  expect(scene.sheet.owed).toEqual([{ what: 'death', about: 'hardship' }]);
  expect(scene.adjust('Health', 1).sheet.owed).toEqual([]);
});

test('air that is no longer breathed needs no roll', () => {
  const scene = table({ supplies: [{ breathing: true }] }).play({ type: 'time', span: 'stretch' });
  const unmask = { type: 'entry', list: 'supplies', id: 1, edit: { breathing: false } };
  expect([scene.sheet.owed.length, scene.play(unmask).sheet.owed]).toEqual([1, []]);
});

test('a list is reordered one place at a time, and a clock is resized unless its ticks would not fit', () => {
  const scene = table({
    gear: [{ name: 'Rope' }, { name: 'Torch' }, { name: 'Knife' }],
    clocks: [{ id: 1, name: 'Alarm', segments: 6, filled: 5, danger: true }],
  });
  scene.play({ type: 'entry', list: 'gear', id: 3, edit: {}, by: -1 });
  expect(scene.sheet.gear.map(({ name }) => name)).toEqual(['Rope', 'Knife', 'Torch']);
  expect(scene.refusal({ type: 'resizeClock', id: 1, segments: 4 }).reason).toMatch(/5 segments filled/);
  expect(scene.play({ type: 'resizeClock', id: 1, segments: 8 }).sheet.clocks[0]).toMatchObject({
    segments: 8,
    filled: 5,
  });
});
