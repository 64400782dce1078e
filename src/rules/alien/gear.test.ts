import { describe, expect, test } from 'vitest';
import { noDice } from '../core/dice/dice';
import { figuresOf } from '../core/importer/review';
import { alien } from './game';
import { KINDS } from './importer/kinds';
import { migrations } from './migrations';
import { armorOf, healthOf, loadOf, resolveOf } from './sheet';
import { table } from './testing/table';

const edit = (id, change) => ({ type: 'entry', list: 'weapons', id, edit: change });
const on = (rating, amount) => ({ on: rating, amount, always: true });

describe('entries', () => {
  test('each of several modifiers applies to its own rating, and none with none left', () => {
    const suit = (quantity) =>
      table({ gear: [{ quantity, modifiers: [on('Agility', -1), on('Survival', 2)] }] });
    const pools = (scene) =>
      ['Mobility', 'Survival'].map((rating) => scene.forecast({ type: 'skill', rating }).pool);
    expect(pools(suit(1))).toEqual(['1 base die', '4 base dice']);
    expect(pools(suit(0))).toEqual(['2 base dice', '2 base dice']);
  });

  test('what is not carried weighs nothing, protects nothing and modifies nothing', () => {
    const scene = table({
      gear: [{ quarters: 8, armor: 2, worn: true, stored: true, modifiers: [on('Agility', -1)] }],
      weapons: [{ quarters: 4, reloads: 3, stored: true, modifiers: [on('Mobility', 2)] }],
    });
    expect([loadOf(scene.sheet).carried, armorOf(scene.sheet)]).toEqual([0, 0]);
    expect(scene.forecast({ type: 'skill', rating: 'Mobility' }).pool).toBe('2 base dice');
    expect(alien.play(scene.sheet, { type: 'attack', weapon: 1, range: 1 }, noDice).reason).toMatch(
      /not carrying/,
    );
  });

  test('a talent can raise Health and Resolve, or double the load', () => {
    const { sheet } = table({
      talents: [{ modifiers: [on('Health', 2), on('Resolve', 1)] }, { doubleLoad: true }],
    });
    // Attributes of 2 give Health 2, Resolve 2 and a load of 4, or 8 at most.
    expect([healthOf(sheet), resolveOf(sheet)]).toEqual([4, 3]);
    expect(loadOf(sheet)).toMatchObject({ limit: 8 * 4, most: 16 * 4 });
  });

  test('load counts quantities and spare reloads, and a pack raises the limit', () => {
    const { sheet } = table({
      gear: [
        { quarters: 1, quantity: 4 },
        { quarters: 0, modifiers: [on('Load limit', 2)] },
      ],
      weapons: [{ quarters: 4, reloads: 3 }],
    });
    // Strength 2 carries 4, and 8 at most. In quarters: 4 flares, a rifle and 3 reloads.
    expect(loadOf(sheet)).toEqual({ carried: 4 + 4 + 3, limit: 24, most: 40 });
  });
});

describe('weapons', () => {
  test('one entered with ammo 3 reloads to 3', () => {
    const scene = table()
      .play(edit(null, { name: 'Carbine', kind: 'rifle', ammo: 3 }))
      .play(edit(1, { ammo: 0 }));
    expect(scene.play({ type: 'reload', id: 1 }).sheet.weapons[0]).toMatchObject({ ammo: 3, reloads: 1 });
  });

  test('the shortest range is never beyond the longest', () => {
    const scene = table({ weapons: [{ maxRange: 1 }] });
    expect(scene.refusal(edit(1, { minRange: 3, maxRange: 2 })).reason).toMatch(/shortest/);
    expect(scene.play(edit(1, { minRange: 3 })).sheet.weapons[0]).toMatchObject({ minRange: 3, maxRange: 3 });
  });

  test('a thrown one is used up', () => {
    const scene = table().play(edit(null, { name: 'Grenade', kind: 'thrown' }));
    const attack = { type: 'attack', weapon: 1, range: 1 };
    expect(scene.play(attack, 6, 2).sheet.weapons[0].quantity).toBe(0);
    expect(scene.refusal(attack).reason).toBe('You have no Grenade left.');
  });
});

test('a rolled injury is filled in from the book, and keeps its band where the book is silent', () => {
  const book = [{ name: 'Cracked rib', row: 54, days: 6, modifiers: [on('Stamina', -1)] }];
  const roll = (...faces) =>
    table({ owed: [{ what: 'injury', about: null }] }).play({ type: 'criticalInjury', book }, ...faces).sheet
      .injuries[0];
  expect(roll(5, 4)).toMatchObject({ ...book[0], limit: 'stretch' });
  book.push({ name: 'Torn artery', row: 62, limit: null, deathModifier: 0 });
  expect(roll(6, 2)).toMatchObject({ name: 'Torn artery', limit: 'round', deathModifier: -2 });
  expect(roll(5, 4).unwritten).toBeUndefined();
  expect(roll(5, 5)).toMatchObject({ name: 'Critical injury 55', unwritten: true });
});

test('format 2 gives a weapon its kind, and a full load that is no less than what it holds', () => {
  const old = (fields) => ({
    id: 1,
    name: 'Old',
    note: '',
    modifier: null,
    melee: false,
    quarters: 4,
    ammo: 2,
    fullAmmo: 2,
    ...fields,
  });
  const { weapons } = migrations[0]({
    weapons: [old({ melee: true }), old({ quarters: 2 }), old({ ammo: 3 })],
    injuries: [],
  });
  expect(weapons.map(({ kind, fullAmmo }) => [kind, fullAmmo])).toEqual([
    ['melee', 2],
    ['pistol', 2],
    ['rifle', 3],
  ]);
});

test.each([
  ['pistol', true],
  ['melee', false],
])('a %s weapon that is given no ammo says so only if it needs some', (kind, says) => {
  const weapons = KINDS.find(({ id }) => id === 'weapons');
  const figures = figuresOf(weapons, { name: 'Mine', kind });
  expect(figures.some(({ id, source }) => id === 'fullAmmo' && source === 'assumed')).toBe(says);
});
