import { expect, test } from 'vitest';
import { psiops } from '../../rules/psiops/game';
import { DEFAULT_HOUSE_RULES } from '../../rules/psiops/house-rules';
import { EFFECTS } from '../../rules/psiops/tables/effects';
import { TALENTS } from '../../rules/psiops/tables/talents';
import { Table } from '../../rules/psiops/testing/table';
import { psiopsReference } from '../../rules/psiops/text/reference';
import { testQuestions } from '../common/testing/questions';

const entries = psiopsReference(DEFAULT_HOUSE_RULES);
const titles = entries.map(({ title }) => title);

testQuestions(entries, [
  ['rendez', 'Rendezvous'],
  ['rendevous', 'Rendezvous'],
  ['momnetum', 'Momentum'],
  ['SUPRESS', 'Suppressing fire'],
  ["mission's end", 'A mission’s end'],
  ['mission’s end', 'A mission’s end'],
  ['armour', 'Armor'],
  ['suppression', 'Suppressing fire'],
  ['suppressed', 'Suppressing fire'],
  ['how do I heal', 'Healing'],
  ['what happens when I die', 'Death'],
  ['how do I level up', 'Advancement'],
  ['I am out of ammo', 'Ammo'],
  ['dying', 'Death'],
  ['can I push a roll', 'Pushing yourself'],
  ['reloading', 'Ammo'],
  ['defence', 'Defending'],
  ['how much can I carry', 'Inventory'],
  ['how does cover work?', 'Cover'],
  ["medic's", 'Medical bag'],
]);

test('every talent, effect and modifier has an entry to open', () => {
  const powers = ['Attribute boost', 'Augmented strength', 'Intuition', 'Microkinesis'].map((name) => ({
    name,
    bonus: 1,
    rounds: null,
    time: null,
  }));
  const table = new Table({
    effects: [...EFFECTS],
    powers,
    bankedAdvantage: true,
    houseRules: { skillGives: '+1' },
  });
  const flags = [
    'aimed',
    'prone',
    'targetProne',
    'second',
    'push',
    'assisted',
    'tension',
    'forAlly',
    'tiny',
    'advantage',
    'disadvantage',
  ];
  const options = {
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
    attribute: 'strength',
    range: 'far',
    modifier: 1,
    skill: 'Athletics',
  };
  const { modifiers } = psiops.play(table.sheet, table.attackWith('Handgun', options), () => null).request
    .forecast;
  expect(modifiers).toHaveLength(21);
  expect(
    [...TALENTS, ...EFFECTS, ...modifiers.map(({ topic }) => topic)].filter(
      (topic) => !titles.includes(topic),
    ),
  ).toEqual([]);
});
