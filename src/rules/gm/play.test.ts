import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { atZeroActions } from '../alien/table/foes/creature-at-zero';
import { quirksToResist } from '../beam-saber/moves/rolls/resistance';
import { kindOf } from '../core/book/kind';
import { fieldsOfFoe } from '../core/gm/foe-kind';
import { keyOf } from '../core/gm/gm-rules';
import { boardSchema } from '../core/table/board';
import { readTerms } from '../core/table/rules';
import { seeded } from '../core/testing/dice';
import { GAMES } from '../core/testing/games';
import { gm } from './game';
import { gmRulesOf } from './games';
import { ANN, BO, Screen, verdictOf } from './testing/screen';

const orderOn = ({ board }) => board.fight.order.map(({ name, rank }) => `${rank} ${name}`);

test.each(GAMES)('in $id, a sheet can read and play whatever the GM can ask of it', async (alone) => {
  const { rules } = await alone.table();
  const game = alone.withMoves(rules.moves);
  const dice = seeded(5);
  const sheet = game.play(game.blank(), game.quickStart('2026-01-01'), dice).sheet;
  const screen = new Screen(game.id).add('Foe', {});
  const underWay = { ...screen.sheet, mission: { name: 'Glass Harbor', rendezvousUsed: false } };
  const { foeActions, squadRequests, tools } = gmRulesOf(screen.sheet);
  const acts = [
    // What becomes of a creature at 0 Health needs one, and asks nothing of a sheet.
    ...Object.entries(foeActions)
      .filter(([act]) => !(act in atZeroActions))
      .map((each) => [...each, screen.foe('Foe').id]),
    ...Object.entries({ ...squadRequests, ...tools }),
  ];
  const requests = acts.flatMap(([act, { inputs = {} }, foe]) =>
    ['min', 'usual', 'max'].flatMap((end) => {
      const values = Object.fromEntries(Object.entries(inputs).map(([id, figure]) => [id, figure[end]]));
      const outcome = gm.play(
        act === 'deploy' ? underWay : screen.sheet,
        { type: 'act', act, foe, values, to: [ANN], anyway: true },
        ({ count, sides }) => (act === 'initiative' ? dice({ count, sides }) : Array(count).fill(sides)),
      );
      expect(outcome.kind, `${act} ${outcome.reason}`).toBe('played');
      return outcome.requests;
    }),
  );
  expect(requests.length).toBeGreaterThan(9);
  for (const terms of requests) {
    const read = readTerms(rules, terms);
    expect(read, `${terms.label}`).not.toBeNull();
    const command = read.rule.opens?.(read.terms, sheet) ?? {
      type: 'receive',
      terms,
      from: 'The GM',
      title: terms.label,
    };
    // A vehicle resists with the quirks that its pilot picks in the tray.
    const picks = command.type === 'resist' && {
      quirks: sheet.vehicle.quirks.slice(0, quirksToResist(sheet, command.attribute)).map(({ id }) => id),
    };
    expect(game.play(sheet, { ...command, ...picks }, dice).reason, `${terms.label}`).toBeUndefined();
  }
});

test.each(GAMES)('in $id, a foe that is saved to the book comes back as it was', async (game) => {
  const screen = new Screen(game.id);
  const gmRules = gmRulesOf(screen.sheet);
  const figures = Object.fromEntries(
    Object.entries(gmRules.figures).flatMap(([id, { max, isPassing }]) => (isPassing ? [] : [[id, max]])),
  );
  const kind = kindOf(await game.importer(), 'foes');
  const fields = fieldsOfFoe(gmRules, screen.add('Boss', figures).foe('Boss'));
  screen.play(kind.copyOf(fields).command());
  expect(screen.foe('Boss 2').figures).toEqual(screen.foe('Boss').figures);
  expect(kind.copyOf({ ...fields, [Object.keys(figures)[0]]: 1000 })).toBeNull();
});

test('players see a name and what the GM chooses, and nothing that is hidden or secret', () => {
  const screen = new Screen('psiops').add(
    'Major',
    { hp: 7, armor: 2, morale: 6 },
    { note: 'Traitor', showsGuard: false },
  );
  screen.play({ type: 'addFoes', name: 'Sniper' });
  for (const secret of [true, false])
    screen.play({
      type: 'addClock',
      clock: { name: secret ? 'Bomb' : 'Door', segments: 4, danger: false, secret },
    });
  expect(screen.board.foes).toEqual([{ id: 1, name: 'Major', isOut: false }]);
  expect(screen.board.clocks).toMatchObject([{ name: 'Door' }]);
  const { requests } = screen.play(screen.actOf('Sniper', 'attack', { to: [ANN] }));
  expect(JSON.stringify([screen.board, requests, gm.summarize(screen.sheet)])).not.toMatch(
    /Sniper|Bomb|Traitor/,
  );
  screen.play({ type: 'editFoe', id: 1, edit: { showsGuard: true, showsHarm: true } });
  expect(v.parse(boardSchema, screen.board).foes).toMatchObject([
    { guard: { text: 'armor 2' }, harm: 'HP 7/7' },
  ]);
});

test('ticks for a clock that was removed find no other in its place', () => {
  const screen = new Screen('psiops');
  const add = (name) =>
    screen.play({ type: 'addClock', clock: { name, segments: 4, danger: false } }).sheet.clocks[0].id;
  const id = add('Door');
  const ticking = (ticks) => ({
    type: 'receive',
    terms: { kind: 'tick', id, name: 'Door', isFoe: false, ticks },
    source: { seat: 'ann', step: 'one roll' },
  });
  for (const ticks of [1, 3]) screen.play(ticking(ticks));
  expect(screen.sheet.clocks[0].filled).toBe(3);
  screen.play({ type: 'removeClock', id });
  add('Vault');
  expect(screen.try(ticking(1)).reason).toBe('Door is gone.');
});

describe('Alien', () => {
  test('a hit is the weapon’s damage and the extra successes, less armor, and a defence cancels successes', () => {
    const screen = new Screen('alien').add('Drone', { health: 9, armor: 2, defence: 3 });
    const blow = { base: 2, successes: 3, barrier: 0, lowered: 1 };
    screen.hit('Drone', blow);
    expect(screen.numbers('Drone')).toEqual([6]);
    screen.play({ ...screen.hitOn('Drone', blow), defends: true }, 6, 6, 1);
    expect(screen.numbers('Drone')).toEqual([5]);
    screen.play({ ...screen.hitOn('Drone', blow), defends: true }, 6, 6, 6);
    expect(screen.numbers('Drone')).toEqual([5]);
  });

  test('cards are unique, are dealt again each round, and can be swapped, and the Hesitant go on 10', () => {
    const screen = new Screen('alien').add('Drone', {});
    screen.play({ type: 'act', act: 'initiative', to: [ANN, BO] }, 4, 4, 9, 1);
    expect(orderOn(screen)).toEqual(['1 Drone', '4 Ann', '9 Bo']);
    screen.play({ type: 'setRank', place: 0, rank: 9 });
    expect(orderOn(screen)).toEqual(['1 Drone', '4 Bo', '9 Ann']);
    screen.play({ type: 'nextRound', squad: [{ ...ANN, conditions: ['Hesitant'] }, BO] }, 10, 2, 3);
    expect(orderOn(screen)).toEqual(['2 Bo', '3 Drone', '10 Ann']);
  });

  test('of two hand-kept cards with one name, only the one in the fight is dealt to again', () => {
    const screen = new Screen('alien');
    const squad = [1, 2].map((card) => ({ id: null, card, name: 'Ito' }));
    expect(new Set(squad.map(keyOf)).size).toBe(2);
    screen.play({ type: 'act', act: 'initiative', to: [squad[1]] }, 4);
    screen.play({ type: 'nextRound', squad }, 7);
    expect(screen.sheet.fight.order).toMatchObject([{ card: 2, rank: 7 }]);
  });

  test('ten cards go round thirty foes', () => {
    const screen = new Screen('alien').add('Drone', {}, { count: 29 }).add('Queen', {}, { hidden: true });
    screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 5, 6, 7);
    expect(orderOn(screen)).toEqual(['5 Ann', '6 Drone 1, Drone 2 and 27 more']);
  });
});

describe('Twilight: 2000', () => {
  const shot = (more) => ({ hit: { base: 2, raw: 3, armorModifier: 0, crit: 3, ...more }, gunfire: true });
  const soldier = () => new Screen('twilight').add('Sentry', { hits: 6, torso: 1, head: 4, coolness: 3 });

  test('armor counts by location, wears on a 1, and stops a weapon that it outclasses by 2', () => {
    const screen = soldier();
    screen.play(screen.hitOn('Sentry', shot({ location: 'head', raw: 9 })));
    screen.play(screen.hitOn('Sentry', shot({ location: 'torso' })), 1);
    expect([screen.numbers('Sentry'), screen.board.foes[0].guard.figures.torso]).toEqual([[2, 0], 0]);
  });

  test('a pushed hit meets the armor as it was, and wears it once', () => {
    const screen = new Screen('twilight').add('Sentry', { torso: 3 });
    const hit = (raw) => screen.hitOn('Sentry', shot({ location: 'torso', raw }), 'ann', 'one roll');
    screen.play(hit(4), 1);
    screen.play(hit(5));
    expect([screen.numbers('Sentry')[0], screen.board.foes[0].guard.text]).toEqual([2, 'torso 2']);
  });

  test('a 10 on the torso kills, and on the legs does not', () => {
    const screen = soldier();
    screen.play(screen.hitOn('Sentry', shot({ location: 'legs' })), 10);
    expect(screen.conditions('Sentry')).toEqual(['1 critical injury']);
    screen.play(screen.hitOn('Sentry', shot({ location: 'torso', raw: 4 })), 5, 10);
    expect(screen.conditions('Sentry')).toEqual(['Dead']);
  });

  test('a near miss calls for coolness, on its one die, and a failure is prone with 1 stress', () => {
    const screen = soldier();
    screen.hit('Sentry', { gunfire: true });
    expect(screen.try(screen.actOf('Sentry', 'coolness')).request).toMatchObject({ sides: 10, count: 1 });
    expect(screen.try(screen.actOf('Sentry', 'coolness'), 6).sheet.foes[0].state.prone).toBeUndefined();
    expect(screen.reminders).toEqual(['Sentry is under fire.']);
    screen.play(screen.actOf('Sentry', 'coolness'), 5);
    expect([screen.numbers('Sentry'), screen.conditions('Sentry'), screen.reminders]).toEqual([
      [0, 1],
      ['Suppressed', 'Prone'],
      [],
    ]);
  });

  test('a foe’s 10 is two successes, and its ammo sixes add damage to a hit and suppress on a miss', () => {
    const screen = new Screen('twilight').add('Sentry', { attribute: 4, skill: 1 });
    const attack = screen.actOf('Sentry', 'attack', { to: [ANN], values: { ammoDice: 2 } });
    expect(screen.play(attack, 10, 6, 6, 1).requests).toMatchObject([{ kind: 'hit', base: 2, extra: 3 }]);
    expect(screen.play(attack, 5, 5, 6, 1).requests).toMatchObject([{ kind: 'under fire' }]);
  });
});

test('Beam Saber: a foe’s fortune is the highest of its dice, and ticks a clock by the ladder', () => {
  const screen = new Screen('beam-saber').add('Ace', { tier: 2 });
  screen.play({ type: 'addClock', clock: { name: 'Ambush', segments: 8, danger: true } });
  const fortune = screen.actOf('Ace', 'fortune', { values: { dice: 2 } });
  const falls = [
    [1, 3],
    [5, 2],
    [6, 4],
    [6, 6],
  ].map((faces) => screen.try(fortune, ...faces));
  expect(falls.map(verdictOf)).toEqual(['Bad', 'Mixed', 'Good', 'Exceptional']);
  expect(falls.map(({ offers }) => offers[0].label)).toEqual([
    'Ambush +1',
    'Ambush +2',
    'Ambush +3',
    'Ambush +5',
  ]);
  expect(screen.play(falls[3].offers[0].command, 6, 6).sheet.clocks[0].filled).toBe(5);
});

describe('SOJOURNER', () => {
  test('units go highest first, a tie to the Event Die and then to a coin, and six have −1 Edge', () => {
    const screen = new Screen('sojourner').add('Wolf', { unit: 1 }, { count: 6 }).add('Witch', { unit: 2 });
    const { events } = screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 5, 3, 5, 12);
    expect(events).toContainEqual({ type: 'note', text: expect.stringMatching(/^Unit 1 has −1 Edge/) });
    screen.play({ type: 'receive', terms: { kind: 'place', rank: 5, tie: 12 } }, 2);
    expect(orderOn(screen)).toEqual(['5 Witch', '5 The party', '5 Wolf 1, Wolf 2 and 4 more']);
  });

  test('Vex is 2 Stress or 1, a Jab wounds only the vulnerable, and a full Vitality is out', () => {
    const screen = new Screen('sojourner').add('Wolf', { vitality: 2, stamina: 4 });
    const after = (ability, verdict = 'success') =>
      screen.hit('Wolf', { ability, verdict, isControl: false }) && screen.numbers('Wolf').slice(0, 2);
    expect([
      after('Vex', 'failure'),
      after('Jab'),
      after('Vex'),
      after('Vex'),
      after('Jab'),
      after('Shoot'),
    ]).toEqual([
      [0, 1],
      [0, 2],
      [0, 4],
      [0, 4],
      [1, 4],
      [2, 4],
    ]);
    expect(screen.conditions('Wolf')).toEqual(['Out']);
  });
});
