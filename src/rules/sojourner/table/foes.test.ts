import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ANN, Screen } from '../../gm/testing/screen';
import { boardSchema } from '../../core/table/board';
import { GameTable } from '../../core/testing/table';
import { sojourner } from '../game';
import { FOE_ATTACKS, HARMS } from '../tables';
import { character, command, SWORD } from '../testing/table';
import { FOE_STATUSES } from './foes';
import { gmRequests } from './gm-requests';

const player = (given) => new GameTable(sojourner, character({ items: [SWORD], ...given }));
const withOgre = (figures) => new Screen('sojourner').add('Ogre', { vitality: 4, stamina: 2, ...figures });
const harm = (screen, kind, amount) =>
  screen.play(screen.actOf('Ogre', 'harm', { values: { harm: HARMS.indexOf(kind), amount } }));
const give = (screen, status) =>
  screen.play({ type: 'setStatus', id: screen.foe('Ogre').id, status, isOn: true });
const land = (screen, { outcome }) => screen.hit('Ogre', outcome.requests[0].blow);
const at = (screen, ability) => command(ability, { foe: screen.board.foes[0] });

function attacked(screen, how, target, ...faces) {
  const values = { how: FOE_ATTACKS.indexOf(how) };
  const [terms] = screen.play(screen.actOf('Ogre', 'attack', { to: [ANN], values }), ...faces).requests;
  return gmRequests.attack.opens(terms, target.sheet);
}

describe('a foe whose Stamina is full has −3 Edge', () => {
  function vulnerable() {
    const screen = withOgre();
    harm(screen, 'Stress', 2);
    return screen;
  }

  test.each([
    ['flat', [4, 6, 2], '3'],
    ['steps', [4, 3, 2], '3'],
    ['dice', [4, 8, 3, 7, 6, 2], '3'],
  ])('on its Defend, where Edge is %s', (edge, faces, opposing) => {
    const ann = player({ table: { edge } }).play(at(vulnerable(), 'Harm'), ...faces);
    expect([ann.figure('Opposing die'), ann.roll.verdict]).toEqual([opposing, 'Success']);
  });

  test('in the odds: a d8 beats a d8 less 3 in 49 of 64', () => {
    const { odds } = player().forecast(at(vulnerable(), 'Harm'));
    expect(odds.find(({ label }) => label === 'Success').chance).toBeCloseTo(49 / 64);
  });

  test('on its Attack', () => {
    const ann = player();
    expect(ann.play(attacked(vulnerable(), 'Harm', ann), 4, 6, 2).roll.verdict).toBe('Success');
  });

  test('which players see as a status, once, and from which they cannot read its Stamina', () => {
    const [small, large] = [vulnerable(), withOgre({ stamina: 7 })];
    harm(large, 'Stress', 7);
    expect(large.board).toEqual(small.board);
    expect(small.board.foes[0].guard.text).toBe('Defend d8 at −3 Edge, Focus d8 at −3 Edge · Vulnerable');
    small.play({ type: 'editFoe', id: 1, edit: { showsHarm: true } });
    const [{ guard, harm: numbers }] = small.board.foes;
    expect(`${guard.text} ${numbers}`.match(/Vulnerable/g)).toHaveLength(1);
  });

  test.each([{ showsGuard: false }, { hidden: true }])('which players never see with %j', (edit) => {
    const [screen, ann] = [vulnerable(), player()];
    screen.play({ type: 'editFoe', id: screen.foe('Ogre').id, edit });
    screen.play({ type: 'act', act: 'edge', values: { method: 3 } });
    const {
      requests: [terms],
      events,
    } = screen.play(screen.actOf('Ogre', 'attack', { to: [ANN] }), 6);
    expect(events).toContainEqual(expect.objectContaining({ label: 'Opposing die', why: '−3 Edge' }));
    expect(JSON.stringify([terms, screen.board])).not.toMatch(/edge|d8|"die"|vulnerable/i);
    expect(ann.play(gmRequests.attack.opens(terms), 4, 2).roll.pending).toBe(true);
  });

  test('and the verdict is the table’s while it has not picked what Edge does', () => {
    expect(player({ table: { edge: null } }).play(at(vulnerable(), 'Harm'), 4, 6, 2).roll.pending).toBe(true);
  });
});

test('a foe with every status still fits on the board', () => {
  const screen = withOgre({ defend: 12, focus: 12 });
  harm(screen, 'Stress', 2);
  for (const status of FOE_STATUSES) give(screen, status);
  expect(v.parse(boardSchema, screen.board).foes[0].guard.text).toMatch(
    /Vulnerable · Prone.*Defend penalty$/,
  );
});

test('nine foes roll initiative at −2 Edge, in the way that the GM has picked', () => {
  const screen = new Screen('sojourner').add('Bandit', {}, { count: 9 });
  screen.play({ type: 'act', act: 'edge', values: { method: 3 } });
  screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 7, 11);
  expect(screen.sheet.fight.order).toMatchObject([{ rank: 5 }]);
});

test.each([
  ['Shoot', 6],
  ['Harm', 4],
])('a prone character’s 5 to Dodge the GM’s %s is %i', (how, total) => {
  const ann = player({ statuses: ['Prone'] });
  expect(ann.play(attacked(withOgre(), how, ann), 5, 1, 2).roll.total).toBe(total);
});

test('a prone foe Defends at −1, and Dodges a shot at +1', () => {
  const screen = withOgre();
  give(screen, 'Prone');
  expect(screen.board.foes[0].guard.figures).toMatchObject({
    'Attack Edge': -1,
    'Shoot Edge': 1,
    'Control Edge': 0,
  });
});

test('Fatigue displaces a foe’s Stress, and Blight counts toward its Vitality', () => {
  const screen = withOgre();
  for (const [kind, amount] of [
    ['Stress', 2],
    ['Fatigue', 1],
    ['Damage', 2],
    ['Blight', 2],
  ])
    harm(screen, kind, amount);
  expect([screen.numbers('Ogre'), screen.conditions('Ogre')]).toEqual([[2, 1, 2, 1], ['Out']]);
});

test.each([
  ['Damage', []],
  ['Stress', ['Sleeping']],
])('a sleeping foe that takes %s is left %j', (kind, conditions) => {
  const screen = withOgre();
  give(screen, 'Sleeping');
  harm(screen, kind, 1);
  expect(screen.conditions('Ogre')).toEqual(conditions);
});

test('a foe blocks its figure from an Attack, and nothing from Control', () => {
  const screen = withOgre({ stamina: 6, blocksStress: 1 });
  for (const ability of ['Vex', 'Taunt']) land(screen, player().play(at(screen, ability), 5, 4, 2));
  expect(screen.numbers('Ogre')[1]).toBe(1 + 1);
});

test.each([
  ['Throw them', ['Prone'], 0],
  ['Grapple them', ['Grappled'], 0],
  ['Force them', [], 2],
])('a won Wrestle reaches the foe with the pick %s', (pick, conditions, stress) => {
  const screen = withOgre({ stamina: 6 });
  land(screen, player().play(at(screen, 'Wrestle'), 8, 1, 2).take(pick));
  expect([screen.conditions('Ogre'), screen.numbers('Ogre')[1]]).toEqual([conditions, stress]);
});

test('Skirmish gives a foe 1 Stress even on a miss, unless it steps aside', () => {
  const screen = withOgre();
  const { outcome } = player().play(at(screen, 'Harm'), 1, 8, 17).take('Skirmish');
  const landing = screen.hitOn('Ogre', outcome.requests[0].blow);
  const [stepping] = screen.try(landing).offers;
  expect(screen.try(stepping.command).sheet.foes[0].state.Stress).toBeUndefined();
  screen.play(landing);
  expect(screen.numbers('Ogre').slice(0, 2)).toEqual([0, 1]);
});

test.each([
  ['Harm', 1],
  ['Shoot', 0],
])('a won Guard against a foe’s %s sends it %i Stress', (how, stress) => {
  const [screen, ann] = [withOgre(), player()];
  const { outcome } = ann.play({ ...attacked(screen, how, ann), ability: 'Guard' }, 8, 1, 2);
  for (const { blow } of outcome.requests) screen.hit('Ogre', blow);
  expect(screen.numbers('Ogre')[1]).toBe(stress);
});

test('a won Guard against a hidden foe sends it 1 Stress, and never names it', () => {
  const [screen, ann] = [new Screen('sojourner').add('Ogre', {}, { hidden: true }), player()];
  const guard = { ...attacked(screen, 'Harm', ann, 1), ability: 'Guard' };
  const [terms] = ann.play(guard, 8, 2).take('Call it a success').outcome.requests;
  screen.play({ type: 'receive', terms, from: 'Ann', title: 'Guard' });
  expect(screen.numbers('Ogre')[1]).toBe(1);
  expect(JSON.stringify([guard, terms])).not.toMatch(/Ogre/);
});

test.each([
  [0, '−1'],
  [3, '+1'],
])(
  'the GM’s own roll for a prone foe with choice %i has %s Edge, since it dodges a shot better',
  (choice, edge) => {
    const screen = withOgre();
    give(screen, 'Prone');
    const { events } = screen.play(screen.actOf('Ogre', 'oppose', { values: { with: choice } }), 4);
    expect(events.find(({ type }) => type === 'note').text).toContain(`has ${edge} Edge`);
  },
);

describe('a sleeping foe', () => {
  const HARM = { ability: 'Harm', verdict: 'success', isControl: false };

  test('Defends as one who is prone and blinded', () => {
    const screen = withOgre();
    give(screen, 'Sleeping');
    expect(screen.board.foes[0].guard.figures).toMatchObject({ 'Attack Edge': -2, 'Shoot Edge': 0 });
  });

  test('stays awake until both of two hits are taken back', () => {
    const screen = withOgre();
    give(screen, 'Sleeping');
    for (const step of ['first', 'second']) screen.hit('Ogre', HARM, 'ann', step);
    screen.play({ type: 'retract', step: 'first' });
    expect(screen.conditions('Ogre')).toEqual([]);
    screen.play({ type: 'retract', step: 'second' });
    expect(screen.conditions('Ogre')).toEqual(['Sleeping']);
  });

  test('stays awake after Damage that the GM entered', () => {
    const screen = withOgre();
    give(screen, 'Sleeping');
    screen.hit('Ogre', HARM, 'ann', 'first');
    harm(screen, 'Damage', 1);
    screen.play({ type: 'retract', step: 'first' });
    expect(screen.conditions('Ogre')).toEqual([]);
  });
});

describe('a foe’s penalty on its next Defend', () => {
  function hindered() {
    const screen = withOgre();
    give(screen, 'Defend penalty');
    return screen;
  }

  test('is spent by an Attack that misses, which otherwise sends nothing', () => {
    const screen = hindered();
    land(screen, player().play(at(screen, 'Harm'), 1, 8, 2));
    expect([screen.conditions('Ogre'), screen.numbers('Ogre')[0]]).toEqual([[], 0]);
    expect(player().play(at(screen, 'Harm'), 1, 8, 2).outcome.requests).toEqual([]);
  });

  test('is spent when the GM rolls its Defend, and not its Focus', () => {
    const screen = hindered();
    screen.play(screen.actOf('Ogre', 'oppose', { values: { with: 1 } }), 4);
    expect(screen.conditions('Ogre')).toEqual(['Defend penalty']);
    screen.play(screen.actOf('Ogre', 'oppose', { values: { with: 0 } }), 4);
    expect(screen.conditions('Ogre')).toEqual([]);
  });
});
