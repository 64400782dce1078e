import { describe, expect, test } from 'vitest';
import { seeded } from '../core/testing/dice';
import { psiops } from './game';
import { replacementFor } from './moves/career/replacement';
import { armorOf } from './moves/gear/armor';
import { Table, TODAY } from './testing/table';
import { missionOutcome, serviceRecord } from './text/record';

const END = { type: 'endMission', today: TODAY };
const START = { type: 'startMission', name: '', today: TODAY };
const DIE = { type: 'setState', state: 'dead' };
const move = (table, name, to) => ({ type: 'moveItem', id: table.item(name).id, to });
const story = ({ sheet }) => serviceRecord(sheet).map(({ name, died }) => (died ? `${name} †` : name));

function replacement({ sheet }) {
  const made = psiops.play(replacementFor(sheet, 'nightjar'), psiops.quickStart(TODAY), seeded(1));
  return new Table({}, made.sheet);
}

describe('an operative who dies on their second mission', () => {
  const fallen = () => new Table().play(END).play(START).play(DIE);

  test('has both missions on the record, and the death in its summary', () => {
    const table = fallen();
    expect(story(table)).toEqual(['Glass Harbor', 'Mission 2 †']);
    expect(missionOutcome(serviceRecord(table.sheet)[1])).toMatch(/Killed in action/);
  });

  test('can have that mission closed, and stays dead with no advance', () => {
    expect(fallen().refusal({ ...END, advance: { reward: 'hp' } }).reason).toBe('This operative is dead.');
    const table = fallen().play(END);
    expect([story(table), table.sheet.state, psiops.summarize(table.sheet).status]).toEqual([
      ['Glass Harbor', 'Mission 2 †'],
      'dead',
      'Fell on Mission 2',
    ]);
  });

  test('has no death on the record if the table brings them back', () => {
    expect(story(fallen().play(END).play({ type: 'setState', state: 'active' }))).toEqual([
      'Glass Harbor',
      'Mission 2',
    ]);
  });

  test('is replaced by one who names them, and goes on counting', () => {
    const table = replacement(fallen()).play(END).play(START).play(END);
    expect([story(table), table.sheet.replaces.name]).toEqual([['Mission 2', 'Mission 3'], 'Nightjar']);
    expect(replacement(fallen().play(END)).sheet.mission.name).toBe('Mission 3');
  });

  test('is replaced once', () => {
    const replace = { type: 'replace', by: { id: 'wren', name: 'Wren' } };
    expect(
      fallen()
        .play(replace)
        .refusal({ ...replace, by: { id: 'rook', name: 'Rook' } }).reason,
    ).toMatch(/already been sent/);
  });
});

test('a stress check that waits for the unconscious lapses when rest takes the stress away', () => {
  const table = new Table({ stress: 5, state: 'unconscious' }).adjust('stress', 1);
  expect(table.refusal({ type: 'spend', on: 'calm' }).reason).toMatch(/Stress check/);
  expect(table.play({ type: 'rendezvous', choice: 'rest' }, 6).sheet).toMatchObject({
    stress: 0,
    owed: { stress: false },
  });
});

test('damage that breaks concentration says so', () => {
  expect(new Table({ talents: ['Invisibility'] }).manifest('Invisibility').adjust('hp', -1).notes).toMatch(
    /breaks your concentration on Invisibility/,
  );
});

describe('armor', () => {
  const own = (name, armor) => ({ type: 'addOwnItem', item: { name, armor }, zone: 'hands' });

  test('a helmet or a suit in the hands adds nothing, and a shield does', () => {
    const held = [
      { type: 'addItem', kind: 'Helmet', zone: 'hands' },
      own('Sallet', { value: 1, bonus: true, helmet: true }),
      own('Plate', { value: 2, bonus: false }),
      own('Shield', { value: 1, bonus: true }),
    ];
    expect(held.map((command) => armorOf(new Table().play(command).sheet))).toEqual([2, 2, 2, 3]);
  });

  test('a second helmet on the body adds nothing', () => {
    const table = new Table();
    expect(armorOf(table.play(move(table, 'Combat knife', 'dropped')).add('Helmet').sheet)).toBe(2);
  });

  const blocked = () => new Table().play({ type: 'damage', amount: 4 }).take('Destroy Helmet');

  test.each(['body', 'dropped'])('a destroyed helmet goes to %s only if the table overrules', (to) => {
    const table = blocked();
    expect(table.refusal(move(table, 'Helmet', to))).toMatchObject({
      reason: 'Helmet is destroyed.',
      overrulable: true,
    });
  });

  test('a reissued helmet that finds the body full says that it gives no armor', () => {
    const table = blocked().play({ type: 'addItem', kind: 'Rope', zone: 'body' }).play(END);
    expect([table.item('Helmet').place, table.notes]).toEqual([
      'backpack',
      expect.stringMatching(/Helmet is not on your body/),
    ]);
  });
});

test('what came from supplies is handed back at base, unless the player has made it their own', () => {
  const table = new Table()
    .play({ type: 'declareItem', name: 'Rope' })
    .play({ type: 'declareItem', name: 'Torch' });
  table.play({ type: 'editItem', id: table.item('Torch').id, edit: { note: 'Lucky' } }).play(END);
  expect([table.item('Rope'), table.item('Torch').note]).toEqual([undefined, 'Lucky']);
});

test('the 31st clock takes the place of a full one, and with none is refused in a sentence', () => {
  const add = { type: 'addClock', clock: { name: '', segments: 4, danger: false } };
  const table = new Table();
  for (let clock = 0; clock < 30; clock++) table.play(add);
  expect(table.refusal(add).reason).toBe('There is room for 30 clocks. Remove one first.');
  expect(table.play({ type: 'tickClock', id: 7, by: 4 }).play(add).notes).toMatch(/Clock 7 was full/);
});

test('grenades that were found and thrown are replaced up to four of a kind', () => {
  const table = new Table();
  for (let found = 0; found < 6; found++)
    table.add('Stun grenade').attack(table.sheet.items.at(-1).id, {}, 3, 3);
  expect(table.play(END).sheet.items.filter(({ name }) => name === 'Stun grenade')).toHaveLength(4);
});
