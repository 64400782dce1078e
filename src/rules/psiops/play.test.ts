import { expect, test } from 'vitest';
import { fillAClock, playCampaign } from '../core/testing/campaign';
import { playAtRandom } from '../core/testing/table';
import { psiops } from './game';
import { blankSheet, chosenEquipment } from './moves/career/creation';
import { owedRoll } from './moves/condition/owed';
import { armorOf } from './moves/gear/armor';
import { EQUIPMENT, LONG_GUNS } from './tables/equipment';
import { TALENTS } from './tables/talents';
import { anyCommand, COMMAND_OPTIONS } from './testing/commands';
import { operative } from './testing/table';

function limits(sheet) {
  return {
    armor: armorOf(sheet) >= 0 && armorOf(sheet) <= 3,
    ammo: sheet.items.every(
      ({ weapon }) => weapon?.feed !== 'ammo' || weapon.ammo <= sheet.houseRules.fullAmmo,
    ),
    'a wound is owed only at 0 HP': !sheet.owed.wound || sheet.hp === 0,
    'the dead owe no roll': sheet.state !== 'dead' || owedRoll(sheet) === null,
    'no maximum HP is death': sheet.baseHp > sheet.injuries || sheet.state === 'dead',
    'incapacitated is 0 HP': sheet.state !== 'incapacitated' || sheet.hp === 0,
    'no talent stacks with itself':
      new Set(sheet.powers.map(({ name }) => name)).size === sheet.powers.length,
  };
}

test('random play keeps the sheet within its schema and limits, and never edits the sheet that it is given', () => {
  const starts = [
    operative({ talents: TALENTS, baseHp: 12, hp: 12, effects: ['Frail', 'Cunning', 'Focused'] }),
    operative({ talents: TALENTS }),
    blankSheet(),
  ];
  const played = playAtRandom(psiops, starts, anyCommand, limits, 200);

  // These need a state that random play seldom reaches, and have tests of their own.
  const rare = [
    'insertion',
    'mindShield',
    'answerStandIn',
    'endPower',
    'supplyAmmo',
    'findAmmo',
    'forgetLanguage',
    'newSession',
  ];
  expect(Object.keys(COMMAND_OPTIONS).filter((type) => !played.has(type) && !rare.includes(type))).toEqual(
    [],
  );
});

test('fields that this version does not know survive a move', () => {
  const sheet = { ...operative(), homebrew: { rank: 'Major' } };
  sheet.items[0].serial = 'A7';
  const after = psiops.play(sheet, { type: 'adjust', counter: 'stress', by: 1 }, () => null).sheet;
  expect([after.homebrew, after.items[0].serial]).toEqual([{ rank: 'Major' }, 'A7']);
});

test('120 missions, each with new gear, supplies, a clock and an advance, meet no limit', () => {
  const today = '2026-03-01';
  const rewards = [{ reward: 'hp' }, { reward: 'talent' }, { reward: 'skill', name: 'Science' }];
  const sheet = playCampaign(psiops, 120, (player, mission) => {
    const { must, may } = player;
    for (const name of ['Bandages', `Find ${mission}`]) must({ type: 'declareItem', name });
    must({ type: 'attack', means: 3, attribute: 'reflexes', range: 'nearby' });
    fillAClock(player, `Objective ${mission}`);
    must({ type: 'endMission', today, advance: rewards[mission % 4 ? mission % 2 : 2] });
    may({ type: 'improveTalent', name: player.sheet.owed.duplicateTalent ?? '' });
    for (const { id } of chosenEquipment(player.sheet)) may({ type: 'moveItem', id, to: 'dropped' });
    must({ type: 'addItem', kind: LONG_GUNS[mission % 3] });
    must({ type: 'addItem', kind: EQUIPMENT[mission % 36] });
    must({ type: 'startMission', name: '', today });
  });
  expect(sheet.mission.name).toBe('Mission 121');
});
