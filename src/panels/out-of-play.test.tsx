import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { crew } from '../rules/alien/testing/table';
import { pilot, table as beamSaber } from '../rules/beam-saber/testing/table';
import { everyGame } from '../rules/core/testing/every-game';
import { operative, Table } from '../rules/psiops/testing/table';
import { character } from '../rules/sojourner/testing/table';
import { soldier, table as twilight } from '../rules/twilight/testing/table';
import { alienModule } from './alien';
import { beamSaberModule } from './beam-saber';
import { sheetOnScreen } from './common/testing/render';
import { psiopsModule } from './psiops';
import { sojournerModule } from './sojourner';
import { twilightModule } from './twilight';
import { later as psiopsLater } from './psiops/later';
import { later as sojournerLater } from './sojourner/later';
import { later as twilightLater } from './twilight/later';

// The round bars are in these.
await Promise.all([psiopsLater, sojournerLater, twilightLater].map((later) => later.load()));

const combat = { round: 1, slow: 0, fast: 0 };
const killed = { pilot: { wounds: [{ level: 4 }] } };

test.each(
  everyGame([
    ['psiops', psiopsModule, operative({ state: 'dead', hp: 0, battle: { round: 2 } })],
    ['alien', alienModule, crew({ dead: true, damage: 2, weapons: [{}] })],
    ['twilight', twilightModule, soldier({ dead: true, combat, weapons: [{}] })],
    ['beam-saber', beamSaberModule, pilot(killed)],
    ['sojourner', sojournerModule, character({ dead: true })],
  ]),
)('in %s the dead are offered no roll, action or round', async (_, module, sheet) => {
  await sheetOnScreen(module, sheet);
  expect(screen.getByText(/^Dead, with no more moves/)).toBeVisible();
  expect(screen.queryAllByRole('button', { name: /^Roll|Take damage|action|Next round|fight/ })).toEqual([]);
});

test('a Twilight soldier who dies leaves the fight', () => {
  expect(twilight({ combat }).play({ type: 'flag', flag: 'dead', on: true }).sheet.combat).toBeNull();
});

test.each([
  [new Table({ state: 'dead', hp: 0, stress: 2 }), { type: 'overcome' }],
  [new Table({ state: 'dead', hp: 0 }), { type: 'declareItem', name: 'Rope' }],
  [beamSaber(killed), { type: 'wound', side: 'pilot', level: 1 }],
])('the dead make no move (%#)', (table, command) => {
  expect(table.refusal(command).reason).toMatch(/is dead\.$/);
});

test('a pilot can still spend Drive to cancel the harm that killed them', () => {
  const table = beamSaber({ ...killed, drive: 8 });
  expect(
    table.play({ type: 'drive', clocks: 1, cancel: { side: 'pilot', id: 1 } }).sheet.pilot.wounds,
  ).toEqual([]);
});

test('a new character who dies is no longer told to tap a skill', async () => {
  const { tap } = await sheetOnScreen(alienModule, crew());
  await screen.findByRole('region', { name: 'Welcome' });
  await tap('State', 'tab');
  await screen.findByRole('button', { name: 'Dead' });
  await tap('Dead');
  await tap('Play', 'tab');
  await screen.findByText(/^Dead, with no more moves/);
  expect(screen.queryByRole('region', { name: 'Welcome' })).toBeNull();
});
