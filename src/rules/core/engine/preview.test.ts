import { expect, test } from 'vitest';
import { table as alien } from '../../alien/testing/table';
import { table as beamSaber } from '../../beam-saber/testing/table';
import { Table } from '../../psiops/testing/table';
import { table as sojourner } from '../../sojourner/testing/table';
import { table as twilight } from '../../twilight/testing/table';
import { previewChanges } from './preview';

const preview = ({ game, sheet }, command) =>
  previewChanges(game, sheet, command).map(({ label, to }) => `${label}: ${to}`);

test('PSIOPS: a wound that was not lethal is made so by a worse hit in its round', () => {
  const hit = { type: 'damage', ignoresArmor: true };
  const table = new Table().play({ ...hit, amount: 7, nonLethal: true });
  expect(preview(table, { ...hit, amount: 9, sameRound: true })).toEqual([
    'Damage past zero: 3',
    'Wound: lethal',
  ]);
});

test('Alien: a hit on someone broken, who has a critical injury to roll, brings a second', () => {
  const table = alien().play({ type: 'damage', base: 2 });
  expect(preview(table, { type: 'damage', base: 1 })).toEqual(['Critical injury: once more']);
});

test.each([alien, twilight])('a session that earns no XP still ends', (table) => {
  expect(preview(table(), { type: 'endSession', answers: [] })).toEqual(['Session: 2']);
});

test('Beam Saber: a group action says that its failures cost a quirk', () => {
  expect(preview(beamSaber(), { type: 'lead', side: 'vehicle', otherFailures: 1 })).toEqual([
    'Exhaust 1 quirk: next',
  ]);
});

test('SOJOURNER: more Damage for someone dying with no Stamina left is their death', () => {
  const table = sojourner({ Damage: 6, Fatigue: 5, down: 'Dying', statuses: ['Prone'] });
  expect(preview(table, { type: 'harm', harm: 'Damage', amount: 1, source: 'other' })).toEqual([
    'Death: next',
  ]);
});
