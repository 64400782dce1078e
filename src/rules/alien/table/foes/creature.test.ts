import { describe, expect, test } from 'vitest';
import { ANN, BO } from '../../../gm/testing/screen';
import { attack, blow, hunt, notesOf, table } from '../../testing/hunt';
import { gmRules } from '../gm-rules';

const cardsOf = ({ board }) => board.fight.order.map(({ rank, name }) => `${rank} ${name}`);

describe('a creature’s attack', () => {
  test('rolls a D6 on its table, and sends that row’s figures', () => {
    const screen = hunt();
    expect(screen.play(attack(screen), 4, 6, 6).requests).toMatchObject([
      { kind: 'attack', successes: 2, base: 2, piercing: true, stress: 1 },
    ]);
  });

  test('is rolled again if it repeats the last, even by another number of its row, but can be picked', () => {
    const screen = hunt();
    screen.play(attack(screen), 3, 1, 1);
    expect(screen.play(attack(screen), 4, 1).requests).toMatchObject([
      { kind: 'terror', stress: 1, panic: true },
    ]);
    expect(screen.play(attack(screen, { choice: 1 })).requests).toMatchObject([{ kind: 'terror' }]);
  });

  test('is not rolled again when the table has no other', () => {
    const screen = hunt();
    const only = attack(screen, { table: { ...table, rows: '1-6 Bite: 1 dice' } });
    screen.play(only, 2, 1);
    expect(screen.play(only, 2, 6).requests).toMatchObject([{ base: 3 }]);
  });

  test('that misses still sends what does not hang on a hit', () => {
    const screen = hunt();
    expect(screen.play(attack(screen), 2, 1, 1, 1).requests).toEqual([]);
    expect(screen.play(attack(screen), 3, 1, 1).requests).toMatchObject([{ kind: 'terror', stress: 1 }]);
    expect(screen.play(attack(screen), 5).requests).toMatchObject([{ successes: 1, base: 1 }]);
  });

  test('has its own dice and damage with no table, or in a gap of one', () => {
    const screen = hunt();
    expect(screen.play(attack(screen, { table: undefined }), 6, 1, 1, 1).requests).toMatchObject([
      { base: 3 },
    ]);
    expect(notesOf(screen.play(attack(screen), 6, 6, 1, 1, 1))).toMatch(/no row for that/);
  });

  test('shows how each row was read, and what the table lacks', () => {
    const lines = (rows) =>
      gmRules.foeActions.attack.rollsOn(hunt().foe('Stalker')).lines(rows && { ...table, rows });
    expect(lines('1-5 Claw: D3 damage, 8 dice').map(({ text, detail }) => detail ?? text)).toEqual([
      'It rolls D6 on Stalker attacks. No row has 6.',
      'Read as: 8 dice, its own damage 3. Not read, and yours to apply: damage.',
    ]);
    expect(lines()[0].text).toMatch(/Stalker attacks is not in your book/);
  });

  test('from hiding names neither it nor its row, and in ambush has +2 dice and meets no defence, once', () => {
    const screen = hunt({}, { hidden: true });
    screen.play({ type: 'setStatus', id: 1, status: 'Ambushing', isOn: true });
    const { usual } = gmRules.foeActions.attack;
    const hit = screen.play(attack(screen, { values: usual(screen.foe('Stalker')) }), 3, 6, 1, 1, 1);
    expect(hit.requests).toMatchObject([{ noDefence: true, noDodge: true, unseen: 1 }]);
    expect(usual(screen.foe('Stalker'))).toEqual({ ambush: 0 });
    const stare = screen.play(attack(screen), 1);
    expect(JSON.stringify([hit.requests, stare.requests])).not.toMatch(/Stalker|stare|Spike/);
    expect([hit.concealed, stare.concealed]).toEqual([true, true]);
  });

  test('in a group offers further targets for each creature apart', () => {
    const screen = hunt({}, { count: 2 });
    const thrash = { ...table, rows: '1-6 Thrash: 1 damage to everyone, with no roll' };
    const strikes = [1, 2].map((foe) => ({ foe, at: ANN, table: thrash }));
    const [, second] = screen.try({ type: 'groupAttack', strikes, squad: [ANN, BO] }, 1, 1).offers;
    expect(screen.play(second.command, 1, 1).requests.map(({ id, to }) => [id, to[0].name])).toEqual([
      [1, 'Ann'],
      [2, 'Ann'],
      [2, 'Bo'],
    ]);
  });

  test('whose row strikes several offers the rest of the squad, and is rolled for each', () => {
    const screen = hunt();
    const squad = [ANN, BO, { id: 'cy', name: 'Cy' }];
    const rows = '1-3 Stampede: 2 dice at everyone in the zone\n4-6 Bite: 2 dice';
    const stampede = attack(screen, { squad, table: { ...table, rows } });
    expect(screen.try(stampede, 4, 6, 1).offers).toEqual([]);
    const [all] = screen.try(stampede, 1, 6, 1).offers[0].choices;
    expect(screen.play(all.command, 1, 6, 1, 1, 1, 6, 6)).toMatchObject({
      offers: [],
      requests: [
        { to: [ANN], successes: 1 },
        { to: [squad[2]], successes: 2 },
      ],
    });
  });

  test('in a group is rolled for each, and is a line to read out for a hand-kept card', () => {
    const screen = hunt({}, { count: 2 });
    const strikes = [ANN, { id: null, card: 9, name: 'Ito' }].map((at, index) => ({
      foe: index + 1,
      at,
      table,
    }));
    const outcome = screen.play({ type: 'groupAttack', strikes }, 1, 2, 6, 1, 1);
    expect(outcome.requests).toMatchObject([{ kind: 'terror', id: 1 }]);
    expect(notesOf(outcome)).toContain('Tell Ito: Stalker 2 hits with 1 success, damage 1, panic on a hit.');
  });
});

describe('a hit', () => {
  test('is offered no defence by a creature, nor by an unaware human', () => {
    const screen = hunt().add('Guard', { health: 9 });
    const offers = (name, more) => screen.hit(name, blow(1, more)).offers.length;
    expect([offers('Stalker'), offers('Guard', { isUnaware: true }), offers('Guard')]).toEqual([0, 0, 1]);
  });

  test('splashes acid of its rating plus the damage, up to its Health, rolled against each who is Adjacent', () => {
    const screen = hunt({ acid: 2 });
    screen.hit('Stalker', blow(1));
    expect(screen.reminders).toEqual([]);
    screen.hit('Stalker', blow(2));
    expect(screen.reminders).toEqual([expect.stringMatching(/acid.*3 dice/)]);
    const values = gmRules.foeActions.acid.usual(screen.foe('Stalker'));
    const { requests } = screen.play(
      screen.actOf('Stalker', 'acid', { to: [ANN, BO], values }),
      1,
      1,
      1,
      6,
      6,
      1,
    );
    expect([requests, screen.reminders]).toMatchObject([[{ to: [BO], dice: 3, sixes: 2 }], []]);
    screen.hit('Stalker', blow(20));
    expect(screen.reminders[0]).toMatch(/ 9 dice/);
  });

  test('of fire meets the armor against fire, and splashes nothing', () => {
    const screen = hunt({ acid: 8, weakToFire: 1 });
    screen.hit('Stalker', blow(1, { fire: true }));
    expect([
      screen.numbers('Stalker'),
      screen.reminders,
      screen.board.foes[0].guard.figures.fireArmor,
    ]).toEqual([[6], [], 1]);
  });

  test('that is pushed splashes once, and one that is taken off not at all', () => {
    const screen = hunt({ acid: 1 });
    screen.hit('Stalker', blow(2), 'ann', 'shot');
    screen.hit('Stalker', blow(3), 'ann', 'shot');
    expect(screen.reminders).toEqual([expect.stringMatching(/3 dice/)]);
    screen.play(screen.actOf('Stalker', 'acid', { choice: 0 }));
    screen.hit('Stalker', blow(4), 'ann', 'shot');
    screen.hit('Stalker', blow(2), 'ann', 'other');
    screen.play({ type: 'retract', step: 'other' });
    expect(screen.reminders).toEqual([]);
  });
});

describe('initiative', () => {
  const deal = (to, surprise) => ({ type: 'act', act: 'initiative', to, values: { surprise } });

  test('gives a creature a card for each point of Speed, and its ambush only the first', () => {
    const screen = hunt();
    screen.play({ type: 'setStatus', id: 1, status: 'Ambushing', isOn: true });
    screen.play(deal([ANN]), 4, 8);
    expect(cardsOf(screen)).toEqual(['1 Stalker', '4 Ann', '8 Stalker']);
    screen.play({ type: 'nextRound', squad: [ANN] }, 1, 5, 9);
    expect(cardsOf(screen)).toEqual(['1 Ann', '5 Stalker', '9 Stalker']);
  });

  test('gives the lowest cards to those whose card says Ambushing, or to the side that the GM picks', () => {
    const screen = hunt({ speed: 1 });
    screen.play(deal([ANN, { ...BO, conditions: ['Ambushing'] }]), 7, 3);
    expect(cardsOf(screen)).toEqual(['1 Bo', '3 Stalker', '7 Ann']);
    screen.play(deal([ANN, BO], 1), 3);
    expect(cardsOf(screen)).toEqual(['1 Ann', '2 Bo', '3 Stalker']);
  });
});

describe('a creature of Speed 0', () => {
  const egg = () => hunt({ speed: 0, isStill: 1, health: 2, armor: 0 });

  test('attacks from its table', () => {
    const screen = egg();
    expect(screen.play(attack(screen), 1).requests).toMatchObject([{ kind: 'terror' }]);
  });

  test('does not defend, and at 0 Health rolls its fate in place of a critical injury', () => {
    const screen = egg();
    const { offers } = screen.play(screen.actOf('Stalker', 'hit', { values: blow(1) }));
    expect(offers).toEqual([]);
    expect(gmRules.outAs(screen.foe('Stalker'))).toBe(false);
    expect(gmRules.reminders(screen.sheet)).toHaveLength(1);
  });

  test('draws no card, in the deal or on arriving, while a human of Speed 0 draws one', () => {
    const screen = egg().add('Guard', { speed: 0 });
    screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 4, 8);
    screen.add('Egg', { isStill: 1 });
    expect(cardsOf(screen)).toEqual(['4 Ann', '8 Guard']);
  });
});

describe('stealth', () => {
  const HIDDEN = { ...BO, conditions: ['Hiding'] };

  test('darkness costs a human 2 dice and a creature none, keeping guard gives 2, and a group counts its best', () => {
    const screen = hunt({}, { hidden: true }).add('Guard', { observation: 3 }, { count: 2 });
    const look = (name, values, ...faces) =>
      screen.play(screen.actOf(name, 'detection', { to: [ANN], values }), ...faces).requests;
    const unseen = look('Stalker', { dark: 1 }, 6, 6, 1);
    expect(unseen).toMatchObject([{ kind: 'detect', against: 2, isDark: true }]);
    expect(JSON.stringify(unseen)).not.toContain('Stalker');
    expect(look('Guard 1', { dark: 1 }, 1, 6)).toMatchObject([{ against: 1 }]);
    expect(look('Guard 1', { guard: 1, alone: 1 }, 6, 6, 6, 6, 6)).toMatchObject([{ against: 5 }]);
  });

  test('someone in hiding is not rolled against until they act, and each success of a search finds one', () => {
    const screen = hunt();
    const look = (to, values) => screen.actOf('Stalker', 'detection', { to, values });
    expect(screen.try(look([HIDDEN]))).toMatchObject({ kind: 'refused', overrulable: true });
    expect(screen.play(look([ANN, HIDDEN]), 1, 1, 1).requests).toMatchObject([{ to: [ANN] }]);
    expect(screen.play(look([HIDDEN], { acting: 1 }), 1, 1, 1).requests).toMatchObject([{ to: [BO] }]);
    const search = screen.actOf('Stalker', 'search', { to: [HIDDEN, ANN] });
    expect(screen.play(search, 6, 1, 1).requests).toMatchObject([{ kind: 'found', to: [BO] }]);
    expect(screen.play(search, 1, 1, 1).requests).toEqual([]);
  });
});
