import { expect, test } from 'vitest';
import { folded } from '../../panels/common/journal/log/lines';
import { table as alien } from '../../rules/alien/testing/table';
import { at, table as beamSaber } from '../../rules/beam-saber/testing/table';
import { noDice } from '../../rules/core/dice/dice';
import { Table } from '../../rules/psiops/testing/table';
import { missionDates, serviceRecord } from '../../rules/psiops/text/record';
import { table as sojourner } from '../../rules/sojourner/testing/table';
import { table as twilight } from '../../rules/twilight/testing/table';
import { applyChange, bareChange, plan } from './history';

/** Plays each command at noon on the day of March 2026 that its place in the list gives. */
function played({ game, sheet }, ...commands) {
  const first = bareChange(
    game,
    { id: 'a', revision: 0 },
    sheet,
    { title: '', events: [] },
    { id: '0', at: 0 },
  );
  let timeline = applyChange([], first);
  const log = commands.map((command, index) => {
    const stamp = { id: `step ${index}`, at: new Date(2026, 2, index + 1, 12).getTime() };
    const { change } = plan(game, timeline, { type: 'play', command, realDice: false }, noDice, stamp);
    timeline = applyChange(timeline.steps, change);
    return change.entry;
  });
  return { log, sheet: timeline.record.sheet };
}
const tap = (counter) => ({ type: 'adjust', counter, by: 1 });

test.each([
  ['an Alien session', alien(), { type: 'endSession', answers: [] }, 'XP', [1, 2]],
  ['a Twilight session', twilight(), { type: 'endSession', answers: [] }, 'XP', [1, 2]],
  ['a Beam Saber downtime', at('Downtime'), { type: 'endDowntime' }, 'Drive', [1, 2]],
  ['a PSIOPS mission', new Table(), { type: 'endMission', today: '2026-03-01' }, 'stress', [1, 0]],
])('the end of %s is filed under it, and what follows is not', (_, start, ending, counter, chapters) => {
  expect(played(start, ending, tap(counter)).log.map(({ chapter }) => chapter)).toEqual(chapters);
});

test('the start of a SOJOURNER encounter is filed under it', () => {
  expect(played(sojourner({ encounters: 1 }), { type: 'startFight' }).log[0].chapter).toBe(2);
});

test.each([
  ['a raised Alien skill', alien({ xp: 20 }), { type: 'raiseSkill', skill: 'Stamina', taught: true }, 'XP'],
  ['an Alien talent', alien({ xp: 20 }), { type: 'buyTalent', name: 'Tough' }, 'XP'],
  [
    'a raised Twilight skill',
    twilight({ xp: 20, travel: { resting: true } }),
    { type: 'raiseSkill', skill: 'Recon', taught: true },
    'XP',
  ],
  [
    'a Beam Saber dot',
    beamSaber({ xp: { Insight: 8 } }),
    { type: 'advance', track: 'Insight', action: 'Hunt' },
    'Drive',
  ],
  ['a PSIOPS skill', new Table(), { type: 'learnSkill', name: 'Science' }, 'momentum'],
  ['a SOJOURNER death', sojourner(), { type: 'setDead', dead: true }, 'Money'],
])('%s has a line of its own between taps on a counter', (_, start, advance, counter) => {
  const { log } = played(start, tap(counter), tap(counter), advance, tap(counter), tap(counter));
  expect(folded(log.toReversed()).map(({ kind }) => kind)).toEqual(['fold', 'entry', 'fold']);
});

test('a PSIOPS death is dated to its own day, however much later the mission is closed', () => {
  const toDeath = [tap('momentum'), tap('momentum'), { type: 'setState', state: 'dead' }];
  for (const later of [[], [{ type: 'endMission', today: '2026-03-04' }]]) {
    const { sheet } = played(new Table(), ...toDeath, ...later);
    expect(serviceRecord(sheet).map(missionDates)).toEqual(['2026-03-01 to 2026-03-03']);
  }
});

test('a death whose day was never recorded is given none', () => {
  const { sheet } = new Table({ state: 'dead', hp: 0 });
  expect(serviceRecord(sheet).map(missionDates)).toEqual(['began 2026-03-01']);
});
