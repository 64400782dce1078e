import { expect, test } from 'vitest';
import { pilot } from '../../rules/beam-saber/testing/table';
import { sheetOnScreen } from '../common/testing/render';
import { beamSaberModule } from './index';
import { later } from './later';

test('after the quirks for a resistance are chosen, another consequence can still be taken', async () => {
  await later.load();
  const { tap, myDice, character, number } = await sheetOnScreen(
    beamSaberModule,
    pilot({ ratings: { Battle: 1, Destroy: 1, Maneuver: 1 } }),
  );
  await tap(/^Roll Battle/);
  await myDice(4);
  for (const name of [
    'Level 2 damage',
    'Resist Level 2 damage',
    /^Expertise/,
    'Choose',
    'quirks 3',
    'Exhaust',
    'Another consequence…',
    'Level 2 harm',
  ])
    await tap(name);
  const { pilot: body, vehicle, owed } = character.sheet;
  expect([number('Quirks'), vehicle.wounds[0].level, body.wounds[0].level, owed]).toEqual([3, 1, 2, []]);
});

test('naming a harm leads back to its result, where it can still be resisted', async () => {
  await later.load();
  const { tap, myDice, faces, user, result, character } = await sheetOnScreen(
    beamSaberModule,
    pilot({ ratings: { Hunt: 1 } }),
  );
  await tap(/^Roll Hunt/);
  await myDice(4);
  await tap('Level 2 harm');
  await tap('Name it');
  await user.keyboard('Burnt hand{Enter}');
  expect(result()).toHaveTextContent(/Burnt hand level 2 harm/);
  await tap('Resist Level 2 harm');
  await tap(/^Insight/);
  await faces(5);
  expect(character.sheet.pilot.wounds).toMatchObject([{ name: 'Burnt hand', level: 1 }]);
});

test('with real dice on, harm that was taken with no roll is resisted with real dice', async () => {
  await later.load();
  const { tap, myDice, faces, number } = await sheetOnScreen(
    beamSaberModule,
    pilot({ ratings: { Hunt: 1 } }),
  );
  await tap(/^Roll Hunt/);
  await myDice(6);
  for (const name of ['Done', 'Take damage', 'Take it', /^Resist/, /^Insight/]) await tap(name);
  await faces(2);
  expect(number('Stress')).toBe(4);
});

test('harm that was taken with no roll can be reopened under its name, and resisted', async () => {
  await later.load();
  const { tap, myDice, faces, user, character, number } = await sheetOnScreen(
    beamSaberModule,
    pilot({ ratings: { Hunt: 1 } }),
  );
  await tap(/^Roll Hunt/);
  await myDice(6);
  for (const name of ['Done', 'Take damage', 'Take it', 'Name it']) await tap(name);
  await user.keyboard('Burnt hand{Enter}');
  for (const name of ['Done', /^Reopen.*Burnt hand/, 'Resist Level 1 harm', /^Insight/]) await tap(name);
  await faces(4);
  expect([character.sheet.pilot.wounds, number('Stress')]).toEqual([[], 2]);
});

test('ending a mission points to the shared squad', async () => {
  await later.load();
  const sheet = pilot();
  sheet.squad.mission.stage = 'Under way';
  const { tap } = await sheetOnScreen(beamSaberModule, sheet);
  await tap('End the mission');
  expect(document.body).toHaveTextContent('If the squad is shared at a table');
});
