import { describe, expect, test } from 'vitest';
import { ANN, Screen } from '../../gm/testing/screen';
import { bestOf } from '../moves/rolls/group-action';
import { ATTRIBUTES } from '../tables/actions';
import { at, fresh, table } from '../testing/table';
import { rules } from '.';

function asked(act, options, pilot) {
  const [terms] = new Screen('beam-saber').play({ type: 'act', act, to: [ANN], ...options }).requests;
  return rules.requests[terms.kind].opens(terms, pilot.sheet);
}
const receive = (pilot, terms, from) => pilot.play({ type: 'receive', terms, from, title: '' });

test('the GM can ask for a vehicle’s resistance, which takes quirks and no dice', () => {
  const pilot = table({ ratings: { Battle: 1, Destroy: 1, Maneuver: 1 } });
  const command = asked('resist', { values: { attribute: ATTRIBUTES.indexOf('Expertise') } }, pilot);
  expect(command).toMatchObject({ type: 'resist', attribute: 'Expertise' });
  // Four less a rating of 3.
  expect(fresh(pilot.play({ ...command, quirks: [1] }))).toEqual([2, 3, 4]);
});

test('a Collateral Die that the GM offers is the player’s to take, and names its price', () => {
  const pilot = table();
  const command = asked('roll', { text: 'The bridge falls' }, pilot);
  expect(pilot.forecast(command).pool).toMatch(/^0/);
  expect(pilot.play({ ...command, collateral: true }, 6).notes).toContain('The bridge falls');
});

describe('a group action', () => {
  function called(action) {
    const [leader, other] = [
      table({ ratings: { [action]: 1 } }),
      table({ name: 'Bo', ratings: { [action]: 1 } }),
    ];
    const [terms] = leader.play({ type: 'callGroup', action }).outcome.requests;
    receive(other, terms, 'Sato');
    const rollOf = (face) => other.play({ type: 'action', action }, face).outcome.requests.at(-1);
    return { leader, other, rollOf };
  }

  test('reports no best result until there is one', () => {
    const { leader, rollOf } = called('Hunt');
    const best = () => leader.outcome.events.find(({ id }) => id === 'groupBest')?.to;
    expect(best()).toBeUndefined();
    receive(leader, rollOf(4), 'Bo');
    expect(best()).toBe('Partial, by Bo');
  });

  test('takes only a roll of the action that it names', () => {
    const { other, rollOf } = called('Hunt');
    expect(other.play({ type: 'action', action: 'Study' }, 6, 6).outcome.requests).toEqual([]);
    expect(rollOf(4)).toMatchObject({ kind: 'group roll', result: 'Partial' });
  });

  test('counts each of two pilots of one name, and answers the leader’s own seat', () => {
    const { leader, other, rollOf } = called('Hunt');
    const from = (seat, terms) => ({
      type: 'receive',
      terms,
      from: 'Bo',
      title: '',
      source: { seat, step: seat },
    });
    for (const [seat, result] of [
      ['a', 'Success'],
      ['b', 'Failure'],
    ])
      leader.play(from(seat, { kind: 'group roll', side: 'pilot', result }));
    expect([bestOf(leader.sheet), leader.sheet.stress]).toEqual(['Success, by Bo', 1]);
    other.play(from('c', { kind: 'group', action: 'Hunt' }));
    expect(rules.requests['group roll'].addressee(rollOf(4))).toBe('c');
  });

  test('shows its leader the best result, and costs a stress for each failure', () => {
    const { leader, rollOf } = called('Hunt');
    receive(leader, rollOf(6), 'Bo');
    receive(leader, { kind: 'group roll', side: 'pilot', result: 'Failure' }, 'Cy');
    leader.play({ type: 'action', action: 'Hunt' }, 2);
    expect([bestOf(leader.sheet), leader.sheet.stress]).toEqual(['Success, by Bo', 2]);
  });

  test('gives back the stress for a failure that is changed afterwards', () => {
    const { leader } = called('Hunt');
    for (const result of ['Failure', 'Success'])
      receive(leader, { kind: 'group roll', side: 'pilot', result }, 'Bo');
    expect([bestOf(leader.sheet), leader.sheet.stress]).toEqual(['Success, by Bo', 0]);
  });

  test('owes one quirk for squadmates’ failures in a vehicle, until the last of them is changed', () => {
    const { leader } = called('Battle');
    const owedAfter = ([from, result]) =>
      receive(leader, { kind: 'group roll', side: 'vehicle', result }, from).sheet.owed.length;
    const rolls = [
      ['Bo', 'Failure'],
      ['Cy', 'Failure'],
      ['Bo', 'Success'],
      ['Cy', 'Partial'],
      ['Di', 'Failure'],
    ];
    expect(rolls.map(owedAfter)).toEqual([1, 1, 1, 0, 1]);
  });

  test('whose failure comes late leaves its leader in the group that they have joined since', () => {
    const { leader } = called('Battle');
    receive(leader, { kind: 'group', action: 'Hunt' }, 'Cy');
    for (const from of ['Bo', 'Di'])
      receive(leader, { kind: 'group roll', side: 'vehicle', result: 'Failure' }, from);
    expect(leader.sheet).toMatchObject({ group: 'Cy', owed: [{ what: 'quirks', count: 1 }] });
  });

  test('that is called again is a new one, whose failures cost again', () => {
    const { leader, rollOf } = called('Hunt');
    const failure = rollOf(2);
    receive(leader, failure, 'Bo');
    leader.play({ type: 'callGroup', action: 'Hunt' });
    expect(receive(leader, failure, 'Bo').sheet.stress).toBe(2);
  });

  test('keeps its results when another pilot is invited', () => {
    const { leader, rollOf } = called('Hunt');
    receive(leader, rollOf(6), 'Bo');
    leader.play({ type: 'action', action: 'Hunt' }, 4);
    expect(leader.play({ type: 'inviteToGroup' }).outcome.requests).toEqual([
      { kind: 'group', action: 'Hunt' },
    ]);
    expect(bestOf(leader.sheet)).toBe('Success, by Bo');
  });

  test('ends with its leader’s next roll', () => {
    const { leader } = called('Hunt');
    for (const face of [6, 2]) leader.play({ type: 'action', action: 'Hunt' }, face);
    expect([bestOf(leader.sheet), leader.sheet.stress]).toEqual([undefined, 0]);
  });
});

test.each([
  ['Downtime', 1, '2 activities left'],
  ['Downtime', 3, undefined],
  ['Under way', 0, undefined],
])('in %s, a pilot who has taken %i of three activities tells the table: %s', (stage, activities, unused) => {
  expect(rules.brief(at(stage, {}, { tour: { activities } }).sheet).unused).toBe(unused);
});
