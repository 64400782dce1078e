import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { table as crew } from '../../../rules/alien/testing/table';
import { career as alien } from '../../../rules/alien/text/career';
import { table as pilot } from '../../../rules/beam-saber/testing/table';
import { career as beamSaber } from '../../../rules/beam-saber/text/career';
import { addToTallies, noTallies } from '../../../rules/core/career/tally';
import { FURTHER_HIT } from '../../../rules/core/table/to-gm';
import { Screen } from '../../../rules/gm/testing/screen';
import { Table, TODAY } from '../../../rules/psiops/testing/table';
import { career as psiops } from '../../../rules/psiops/text/career';
import { BOW, LOSE, SWORD, table as traveller, WIN } from '../../../rules/sojourner/testing/table';
import { career as sojourner } from '../../../rules/sojourner/text/career';
import { table as soldier } from '../../../rules/twilight/testing/table';
import { career as twilight } from '../../../rules/twilight/text/career';
import { careerFigures, chaptersOf, debriefOf } from './debrief';

/** The log entry of a table's latest move. */
const logged = ({ outcome: { title, events } }, at = 0) => ({ title, events, at, chapter: 1, struck: null });
const counted = (career, entries) => addToTallies(noTallies(), entries, career);

test.each([
  ['PSIOPS', psiops, () => new Table(), 'hp', -6],
  ['Alien', alien, crew, 'Health', -2],
  ['Twilight', twilight, () => soldier(), 'Damage', 4],
  ['Beam Saber', beamSaber, pilot, 'Stress', 3],
  ['SOJOURNER', sojourner, traveller, 'Damage', 3],
])('in %s, a tap too many that is taken back at once is no harm', (_, career, make, counter, by) => {
  const table = make();
  const back = -Math.sign(by);
  const slip = logged(table.adjust(counter, by));
  expect(counted(career, [slip, logged(table.adjust(counter, back), 2000)]).of[1]).toMatchObject({
    taken: Math.abs(by) - 1,
    downs: 0,
  });
  expect(counted(career, [slip, logged(table, 60_000)]).of[1].taken).toBe(Math.abs(by));
});

test('XP that is tapped up and down again is not gained', () => {
  const table = crew();
  const taps = [1, 1, -1].map((by) => logged(table.adjust('XP', by)));
  expect(counted(alien, taps).of[1].experience).toBe(1);
});

test('HP that goes with a corrected advance is no damage', () => {
  const table = new Table()
    .play({ type: 'endMission', today: TODAY, advance: { reward: 'hp', amount: 4 } })
    .play({ type: 'correctAdvance', number: 1 });
  expect(counted(psiops, [logged(table)]).of[1].taken).toBe(0);
});

test('SOJOURNER counts a Skill roll that nothing opposes or that waits for the table, and no free dice', () => {
  const table = traveller({ table: { jumpByResult: true } });
  const waiting = traveller({ table: { tiesSucceed: null } }).use('Hide', 8, 8, 10);
  const tally = counted(sojourner, [
    logged(table.use('Long jump', 5, 10)),
    logged(table.play({ type: 'freeRoll', sides: 20, count: 1, modifier: 0 }, 20)),
    logged(waiting),
  ]).of[1];
  expect(waiting.roll.pending).toBe(true);
  expect([tally.rolls, tally.best.text]).toEqual([2, '5, Long jump']);
});

describe('in SOJOURNER, the damage dealt', () => {
  const dealtBy = (table) => counted(sojourner, [logged(table)]).of[1].dealt;
  const ogre = (stress) => {
    const screen = new Screen('sojourner').add('Ogre', { stamina: 2 });
    screen.play({ type: 'stepFoe', id: 1, track: 'Stress', by: stress });
    return { foe: screen.board.foes[0] };
  };

  test.each([
    ['Harm', SWORD, WIN, 1],
    ['Shoot', BOW, WIN, 1],
    ['Harm', SWORD, LOSE, 0],
    ['Vex', SWORD, WIN, 0],
  ])('by %s, case %#, is what its result gave', (ability, item, faces, dealt) => {
    expect(dealtBy(traveller({ items: [item] }).use(ability, ...faces))).toBe(dealt);
  });

  test('by a Jab counts only against the vulnerable, as the GM’s screen or the player says', () => {
    const jabs = [ogre(1), ogre(2), {}].map((target) => traveller().use('Jab', target, ...WIN));
    expect(jabs.map(dealtBy)).toEqual([0, 1, 0]);
    expect(dealtBy(jabs[2].take('They were vulnerable'))).toBe(1);
  });

  test('includes the hits that an older version logged as a note', () => {
    const events = [{ type: 'note', text: 'They take 1 Damage.' }];
    expect(dealtBy({ outcome: { title: 'Harm: Sword', events } })).toBe(1);
  });
});

test('in Alien, a panic roll is neither counted nor the best moment', () => {
  const { rolls, best } = counted(alien, [logged(crew().play({ type: 'panic' }, 1))]).of[1];
  expect([rolls, best]).toEqual([0, undefined]);
});

test('a further hit on a named foe is damage dealt', () => {
  const events = [{ type: 'figure', id: FURTHER_HIT, label: 'Further hit on Guard', value: '2' }];
  expect(counted(twilight, [logged({ outcome: { title: 'Rifle', events } })]).of[1].dealt).toBe(2);
});

test('a session that format 1 ended has its own XP', () => {
  const [{ log }] = JSON.parse(readFileSync('src/store/fixtures/alien-1.json', 'utf8')).characters;
  const tallies = counted(alien, log);
  const rewards = [1, 2].map((number) => debriefOf(alien, { number, name: '' }, tallies).reward?.title);
  expect(rewards).toEqual(['+1 XP', undefined]);
});

test.each([
  ['Beam Saber', beamSaber, pilot],
  ['SOJOURNER', sojourner, traveller],
])('in %s, whose sheet counts no sessions, only a whole log gives their number', (_, career, make) => {
  const { sheet } = make();
  const sessionsIn = (...titles) => {
    const entries = titles.map((title) => logged({ outcome: { title, events: [] } }));
    return careerFigures(career, sheet, counted(career, entries))[0][1];
  };
  expect([sessionsIn(), sessionsIn('End of session'), sessionsIn('Created')]).toEqual(['–', '1+', 0]);
});

test('a veteran who came without a log does not claim to have rolled nothing', () => {
  const table = crew({ session: 3 });
  const figures = (...entries) =>
    careerFigures(alien, table.sheet, counted(alien, entries)).map(([, value]) => value);
  expect(figures()).toEqual([2, '–', '–', '–']);
  const roll = logged(table.play({ type: 'skill', rating: 'Wits' }, 6, 2));
  expect(figures({ ...roll, chapter: 3 })).toEqual([2, '1+', '–', '–']);
});

test('the session of a death is the fatal one, with no roll in it or once it is ended', () => {
  const { sheet } = traveller({ dead: true });
  const end = logged(traveller().play({ type: 'endSession' }));
  const death = {
    ...end,
    title: 'Set by hand',
    events: [{ type: 'change', label: 'Dead', from: null, to: 'now' }],
  };
  const fatal = (...entries) =>
    chaptersOf(sojourner, sheet, counted(sojourner, entries)).map(({ isFatal }) => isFatal);
  expect(fatal(end, death)).toEqual([false, true]);
  expect(fatal(end, death, end)).toEqual([false, true]);
});

test('a pilot who retired came back from their last session', () => {
  const { sheet } = pilot({ scars: ['Cold', 'Haunted', 'Obsessed', 'Paranoid'] });
  expect(chaptersOf(beamSaber, sheet, noTallies())).toMatchObject([{ number: 1, isFatal: false }]);
});
