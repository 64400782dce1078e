import { expect, test } from 'vitest';
import { Table, TODAY } from '../../testing/table';
import { serviceRecord } from '../../text/record';

/** An operative who has ended a mission with each of these advances. */
function veteran(...advances) {
  const table = new Table();
  for (const [index, advance] of advances.entries()) {
    if (index > 0) table.play({ type: 'startMission', name: '', today: TODAY });
    table.play({ type: 'endMission', today: TODAY, advance });
  }
  return table;
}
const talent = (name) => ({ reward: 'talent', name });
const STRENGTH = { reward: 'attribute', attribute: 'strength' };
const correct = (number, advance) => ({ type: 'correctAdvance', number, advance });
const recorded = ({ sheet }) => serviceRecord(sheet).map(({ advance }) => advance);
const talents = ({ sheet }) => sheet.talents.map(({ name }) => name);

test('a correction takes the old advance off the sheet, and the record has the new one', () => {
  const table = veteran(talent('Blink')).play(correct(1, { reward: 'hp' }), 4);
  expect([talents(table), table.sheet.baseHp, table.sheet.hp, recorded(table)]).toEqual([
    [],
    10,
    10,
    ['Maximum HP +4'],
  ]);
  table.play(correct(1, { reward: 'skill', name: 'Recon' }));
  expect([table.sheet.baseHp, table.sheet.hp, recorded(table)]).toEqual([6, 6, ['Skill: Recon']]);
  expect(table.play(correct(1)).sheet.skills.map(({ name }) => name)).not.toContain('Recon');
});

test('a correction heals nobody', () => {
  const table = veteran({ reward: 'hp', amount: 2 })
    .adjust('hp', -5)
    .play(correct(1, { reward: 'hp', amount: 6 }));
  expect([table.sheet.baseHp, table.sheet.hp]).toEqual([12, 3]);
});

test('an attribute’s later advances are counted again', () => {
  const table = veteran(STRENGTH, STRENGTH).play(correct(1));
  expect([table.sheet.attributes.strength, recorded(table)]).toEqual([1, [null, 'Strength to +1']]);
});

test('the record lists no talent or skill that has been removed, and credits one that is won again to the later mission', () => {
  const table = veteran(talent('Blink'), { reward: 'skill', name: 'Recon' });
  table
    .play({ type: 'forgetTalent', name: 'Blink' })
    .play({ type: 'forgetSkill', index: table.sheet.skills.length - 1 });
  expect(recorded(table)).toEqual([null, null]);
  table
    .play({ type: 'startMission', name: '', today: TODAY })
    .play({ type: 'endMission', today: TODAY, advance: talent('Blink') });
  expect(recorded(table.play(correct(1)))).toEqual([null, null, 'Talent: Blink']);
  expect(talents(table)).toEqual(['Blink']);
});

test('a talent that was swapped by hand is put on the record, and not on the sheet again', () => {
  const table = veteran(talent('Blink'), talent('Choke'));
  table.play({ type: 'forgetTalent', name: 'Blink' }).play({ type: 'learnTalent', name: 'Zombie' });
  expect(table.refusal(correct(1, talent('Choke'))).reason).toBe('Choke is the advance of Mission 2.');
  table.play(correct(1, talent('Zombie')));
  expect([talents(table), recorded(table)]).toEqual([
    ['Choke', 'Zombie'],
    ['Talent: Zombie', 'Talent: Choke'],
  ]);
});

test('a talent that a later mission improved stays, as that mission’s advance', () => {
  const table = veteran(talent('Blink'))
    .play({ type: 'startMission', name: '', today: TODAY })
    .play({ type: 'endMission', today: TODAY, advance: { reward: 'talent' } }, 1, 4)
    .play({ type: 'improveTalent', name: 'Blink' });
  expect(recorded(table)).toEqual(['Talent: Blink', 'Improved: Blink']);
  expect(recorded(table.play(correct(1)))).toEqual([null, 'Talent: Blink']);
  expect(table.sheet.talents).toMatchObject([{ name: 'Blink', improved: 0 }]);
});
