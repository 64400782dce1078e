import { expect, test } from 'vitest';
import { Table } from '../../testing/table';
import { armorOf } from './armor';
import { loadOf } from './slots';

const move = (table, name, to) => ({ type: 'moveItem', id: table.item(name).id, to });
const own = (item, zone) => ({ type: 'addOwnItem', item, zone });

test('a bulky item needs both of its slots in one zone', () => {
  const table = new Table().add('Machete').add('Rope').add('Rations');
  expect(loadOf(table.sheet)).toMatchObject({ hands: { free: 1 }, backpack: { free: 1 } });
  expect(table.refusal({ type: 'addItem', kind: 'Shotgun', anyway: true }).reason).toMatch(
    /2 free slots in one place/,
  );
});

test('a full zone refuses an item, and a swap gets it in', () => {
  const table = new Table().add('Rope');
  expect(table.refusal(move(table, 'Rope', 'body')).reason).toMatch(/No room on your body/);
  table.play({ type: 'swapItems', id: table.item('Rope').id, otherId: table.item('Helmet').id });
  expect([table.item('Rope').place, table.item('Helmet').place, armorOf(table.sheet)]).toEqual([
    'body',
    'backpack',
    1,
  ]);
});

test('armor is the best base worn plus bonuses, held to 3', () => {
  const table = new Table().play({ type: 'adjust', counter: 'armorAdjustment', by: -1 });
  table.play(move(table, 'Combat knife', 'dropped'));
  expect(armorOf(table.play(own({ name: 'Plate', armor: { value: 2, bonus: false } })).sheet)).toBe(2);
  expect(armorOf(table.play(own({ name: 'Shield', armor: { value: 2, bonus: true } })).sheet)).toBe(3);
});

test('a bundle takes small items into its one slot, and takes them along when dropped', () => {
  const table = new Table().add('Rope').add('Parachute');
  const kit = table.item('Field kit').id;
  expect(table.refusal(move(table, 'Parachute', kit)).reason).toMatch(/too big/);
  expect(loadOf(table.play(move(table, 'Rope', kit)).sheet).backpack.free).toBe(1);
  table.play(move(table, 'Grenades', 'dropped'));
  expect(table.refusal(table.attackWith('Frag grenade')).reason).toMatch(/not carrying/);
  expect(table.play(move(table, 'Grenades', 'hands')).attack('Frag grenade', {}, 1, 1).roll.total).toBe(1);
});

test('an item cannot be edited bigger than its zone has room for', () => {
  const table = new Table();
  expect(table.refusal({ type: 'editItem', id: table.item('Helmet').id, edit: { size: 2 } }).reason).toMatch(
    /No room/,
  );
});

test('fatigue fills the backpack first, and with no slot left something must be dropped', () => {
  const table = new Table().adjust('fatigue', 4);
  expect(loadOf(table.sheet)).toMatchObject({
    backpack: { fatigue: 3 },
    hands: { fatigue: 1, free: 1 },
    overflow: 0,
  });
  expect(loadOf(table.adjust('fatigue', 2).sheet).overflow).toBe(1);
  expect(table.refusal({ type: 'retreat' }).reason).toMatch(/Drop something/);
  expect(loadOf(table.play(move(table, 'Combat knife', 'dropped')).sheet).overflow).toBe(0);
  expect(table.refusal(move(table, 'Combat knife', 'body')).reason).toMatch(/No room/);
});

test('a supply becomes an item or 1 ammo, until there are none', () => {
  const table = new Table().attack('Handgun', {}, 1, 1).attack('Handgun', {}, 1, 1);
  const { id } = table.item('Handgun');
  table.play({ type: 'declareItem', name: 'Zip-ties' }).play({ type: 'supplyAmmo', id });
  expect([table.item('Zip-ties').place, table.item('Handgun').weapon.ammo]).toEqual(['backpack', 5]);
  expect(table.refusal({ type: 'supplyAmmo', id }).reason).toMatch(/none left/);
  expect(table.play({ type: 'findAmmo', id }).refusal({ type: 'findAmmo', id }).reason).toMatch(
    /fully loaded/,
  );
});

test('drawing the handgun stows a rifle wherever it fits', () => {
  const table = new Table().add('Assault rifle');
  table.play({ type: 'swapItems', id: table.item('Handgun').id, otherId: table.item('Assault rifle').id });
  expect([table.item('Handgun').place, table.item('Assault rifle').place]).toEqual(['hands', 'backpack']);
});
