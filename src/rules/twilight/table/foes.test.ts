import { describe, expect, test } from 'vitest';
import { ANN, BO, Screen } from '../../gm/testing/screen';
import { table } from '../testing/table';
import { combatRequests } from './combat-requests';

const CARD = { id: null, card: 9, name: 'Cy' };
const sentry = (figures, more) => new Screen('twilight').add('Sentry', { hits: 9, ...figures }, more);
/** Two D8 in close combat, and Strength C. */
const brawler = (given) => table({ ratings: { 'Close Combat': 2 }, ...given });
const opened = ({ kind, ...terms }, more) => ({ ...combatRequests[kind].opens(terms), ...more });
const applying = (screen, terms, more) => ({
  type: 'receive',
  from: 'Ann',
  title: 'A request',
  terms,
  source: { seat: 'ann', step: `step ${screen.sheet.foes[0].blows.length}` },
  ...more,
});
const unarmed = (screen, kind, to = [ANN]) =>
  screen.actOf('Sentry', 'unarmed', {
    to,
    values: { kind: ['Blow', 'Diving blow', 'Shove', 'Disarm', 'Grapple'].indexOf(kind) },
  });

describe('a player’s', () => {
  const struggle = (screen, name, ...faces) =>
    brawler().play({ type: 'struggle', name, foe: screen.board.foes[0] }, ...faces);

  test('shove fells a foe with one success, and a stronger one with two', () => {
    const shoved = (strength, ...faces) => {
      const screen = sentry({ strength });
      screen.play(applying(screen, struggle(screen, 'Shove', ...faces).outcome.requests[0]));
      return screen.board.foes[0].guard.figures.prone;
    };
    expect([shoved(2, 6, 2), shoved(3, 6, 2), shoved(3, 6, 6)]).toEqual([1, undefined, 1]);
  });

  test('grapple that is blocked, on the foe’s own Close Combat, is undone on their sheet', () => {
    const screen = sentry({ strength: 4, closeCombat: 0 });
    const ann = struggle(screen, 'Grapple', 6, 2);
    const { requests } = screen.play(applying(screen, ann.outcome.requests[0], { blocks: true }), 12);
    expect([screen.conditions('Sentry'), requests]).toMatchObject([
      [],
      [{ kind: 'grapple ends', stands: true, to: [ANN] }],
    ]);
  });

  test('grapple holds a foe, who can only break free, and a tie keeps the hold', () => {
    const screen = sentry();
    const ann = struggle(screen, 'Grapple', 6, 2);
    screen.play(applying(screen, ann.outcome.requests[0]));
    expect(screen.try(screen.actOf('Sentry', 'attack', { to: [ANN] })).reason).toMatch(/is grappled/);
    const hold = opened(screen.play(screen.actOf('Sentry', 'breakFree', { to: [ANN] }), 6, 2).requests[0]);
    expect(ann.play(hold, 6, 2).sheet.conditions).toContain('Grappling');
    expect(ann.play(hold, 2, 2).sheet.conditions).toEqual(['Prone']);
    screen.play(applying(screen, ann.outcome.requests[0]));
    expect(screen.conditions('Sentry')).toEqual(['Prone']);
  });

  test('grapple that is pushed through a block holds on both sheets', () => {
    const screen = sentry();
    const source = { seat: 'ann', step: 'grab' };
    const ann = struggle(screen, 'Grapple', 6, 2);
    const apply = (more, ...faces) =>
      screen.play(applying(screen, ann.outcome.requests[0], { source, ...more }), ...faces).requests;
    const blocked = apply({ blocks: true }, 6, 2);
    ann.take('Push', 6);
    for (const { to: _to, ...terms } of [...blocked, ...apply()])
      ann.play({ type: 'receive', from: 'The GM', title: '', terms });
    expect(screen.conditions('Sentry')).toEqual(['Prone', 'Grappled']);
    expect([ann.sheet.conditions.toSorted(), ann.sheet.grappleWith.name]).toEqual([
      ['Grappling', 'Prone'],
      'Sentry',
    ]);
  });

  test('letting go leaves a foe’s other grapples as they are', () => {
    const screen = sentry();
    screen.play(unarmed(screen, 'Grapple', [BO]), 6, 2);
    const holders = [1, 2].map(() => struggle(screen, 'Grapple', 6, 2));
    for (const each of holders) screen.play(applying(screen, each.outcome.requests[0]));
    const left = holders.map((each) => {
      screen.play(applying(screen, each.play({ type: 'endGrapple' }).outcome.requests[0]));
      return screen.conditions('Sentry');
    });
    expect(left).toEqual([
      ['Prone', 'Grappled', 'Grappling'],
      ['Prone', 'Grappling'],
    ]);
  });

  test('hit in a grapple is only for whom they hold', () => {
    const screen = sentry().add('Guard');
    const hit = { type: 'attack', weapon: null, foe: screen.board.foes[1] };
    expect(struggle(screen, 'Grapple', 6, 2).refusal(hit).reason).toMatch(/only hit whom you hold/);
  });

  test('further hit meets armor that the first has worn, and both call for one coolness roll', () => {
    const screen = sentry({ torso: 1 });
    const shot = { base: 2, raw: 2, armorModifier: 0, crit: 3 };
    screen.play(
      screen.hitOn('Sentry', { hit: { ...shot, location: 'torso' }, further: [shot], gunfire: true }),
      1,
      3,
    );
    expect([screen.numbers('Sentry'), screen.foe('Sentry').state.shots]).toEqual([[3, 0], 1]);
  });
});

describe('a grapple ends', () => {
  const fell = { type: 'stepFoe', id: 1, track: 'damage', by: 1 };
  const receiving = ({ to: _to, ...terms }) => ({ type: 'receive', from: 'The GM', title: '', terms });
  function held() {
    const screen = sentry({ hits: 1 }).add('Guard');
    const ann = brawler().play({ type: 'struggle', name: 'Grapple', foe: screen.board.foes[0] }, 6, 2);
    screen.play(applying(screen, ann.outcome.requests[0]));
    return { screen, ann };
  }

  test.each([
    ['falls', fell],
    ['is removed', { type: 'removeFoe', id: 1 }],
  ])('for the player who holds a foe that %s', (_, command) => {
    const { screen, ann } = held();
    const { requests } = screen.play(command);
    expect(requests).toMatchObject([
      { to: [ANN], label: 'Sentry is out of the fight, so the grapple is over' },
    ]);
    expect(ann.play(receiving(requests[0])).sheet.conditions).toEqual(['Prone']);
  });

  test('for the foe too, which is free if it gets up', () => {
    const { screen } = held();
    screen.play(fell);
    screen.play({ ...fell, by: -1 });
    expect(screen.conditions('Sentry')).toEqual(['Prone']);
  });

  test('for whom a fallen foe held, without naming a hidden one, and aloud for a hand-kept card', () => {
    const [ann, cy] = [ANN, CARD].map((target) => {
      const screen = sentry({ hits: 1 }, { hidden: true });
      screen.play(unarmed(screen, 'Grapple', [target]), 6, 2);
      return screen.play(fell);
    });
    const label = 'Your opponent is out of the fight, so the grapple is over';
    expect(ann.requests).toMatchObject([{ to: [ANN], label }]);
    expect(cy.events).toContainEqual({ type: 'note', text: `Tell Cy: ${label}.` });
  });

  test.each([
    ['let go', ({ screen, ann }) => applying(screen, ann.play({ type: 'endGrapple' }).outcome.requests[0])],
    ['taken the roll back', () => ({ type: 'retract', step: 'step 0' })],
  ])('with no word to a player who has %s', (_, leaving) => {
    const { screen, ann } = held();
    const grab = applying(screen, ann.outcome.requests[0], {
      from: 'Bo',
      source: { seat: 'bo', step: 'grab' },
    });
    screen.play(grab);
    screen.play(leaving({ screen, ann }));
    expect(screen.play(fell).requests).toMatchObject([{ to: [BO] }]);
  });

  test('and leaves a later grapple with another foe as it is', () => {
    const { screen } = held();
    const ann = brawler().play({ type: 'struggle', name: 'Grapple', foe: screen.board.foes[1] }, 6, 2);
    expect(ann.refusal(receiving(screen.play(fell).requests[0])).reason).toMatch(/another grapple/);
  });
});

describe('a foe’s', () => {
  test('attack on a prone player is −1 with a gun and +2 up close, and from the ground hits the legs', () => {
    const at = (screen, to) => screen.actOf('Sentry', 'attack', { to: [to] });
    const [gun, knife, prone] = [sentry(), sentry({ rateOfFire: 0 }), { ...ANN, conditions: ['Prone'] }];
    const diceOf = ({ dice }) => dice.map(({ sides }) => sides);
    expect(diceOf(gun.try(at(gun, prone), 2, 2))).toEqual([8, 6]);
    expect(diceOf(knife.try(at(knife, prone), 2, 2))).toEqual([10, 10]);
    knife.play(knife.actOf('Sentry', 'drop'));
    const outcome = knife.play(at(knife, ANN), 6, 2);
    expect([diceOf(outcome), outcome.requests[0].location]).toEqual([[6, 6], 'legs']);
  });

  test('Strength goes to the player only with a shove, which is all that needs it', () => {
    const screen = sentry({ strength: 1 });
    const sent = ['Shove', 'Disarm', 'Grapple'].map(
      (kind) => screen.try(unarmed(screen, kind), 6).requests[0],
    );
    expect(sent.map(({ strength }) => strength)).toEqual([1, undefined, undefined]);
    expect(brawler().play(opened(sent[0])).sheet.conditions).toEqual([]);
  });

  test('diving blow fells it, and whom it hits', () => {
    const screen = sentry();
    const [terms] = screen.play(unarmed(screen, 'Diving blow'), 6, 2).requests;
    const { sheet } = brawler().play(opened(terms), 3);
    expect([screen.conditions('Sentry'), sheet.conditions, sheet.damage]).toEqual([['Prone'], ['Prone'], 1]);
    expect(screen.try(unarmed(screen, 'Diving blow')).reason).toMatch(/is prone/);
  });

  test('overwatch ends with its shot', () => {
    const screen = sentry();
    screen.play({ type: 'setStatus', id: screen.foe('Sentry').id, status: 'Overwatch', isOn: true });
    expect(screen.conditions('Sentry')).toEqual(['Overwatch']);
    screen.play(screen.actOf('Sentry', 'attack', { to: [ANN] }), 2, 2);
    expect(screen.conditions('Sentry')).toEqual([]);
  });

  test('grapple never names a hidden foe, who still resists the player’s breaking free', () => {
    const screen = sentry({}, { hidden: true });
    const grabbed = screen.play(unarmed(screen, 'Grapple'), 6, 2).requests[0];
    const ann = brawler().play(opened(grabbed));
    expect(screen.try(unarmed(screen, 'Shove')).reason).toMatch(/can only hit whom it holds/);
    const [blow] = screen.try(unarmed(screen, 'Blow'), 6, 2).requests;
    expect(ann.refusal(opened(blow, { blocks: true })).reason).toMatch(/cannot be blocked/);
    const [tried] = ann.play({ type: 'breakFree' }, 6, 2).outcome.requests;
    expect(screen.try(applying(screen, tried), 6, 2).requests).toEqual([]);
    const [freed] = screen.play(applying(screen, tried), 2, 2).requests;
    expect([freed.kind, screen.conditions('Sentry')]).toEqual(['grapple ends', ['Prone']]);
    expect(JSON.stringify([grabbed, blow, ann.sheet, tried, freed])).not.toMatch(/Sentry/);
  });

  test('grapple that is blocked leaves it standing', () => {
    const screen = sentry();
    const [terms] = screen.play(unarmed(screen, 'Grapple'), 6, 2).requests;
    const ann = brawler().play(opened(terms, { blocks: true }), 6, 2);
    screen.play(applying(screen, ann.outcome.requests[0]));
    expect([ann.sheet.conditions, screen.conditions('Sentry')]).toEqual([[], []]);
  });

  test('grenade that misses tells players, and a hand-kept card, where it lands', () => {
    const screen = sentry({}, { hidden: true });
    const lob = screen.actOf('Sentry', 'explosive', { to: [ANN, BO, CARD], values: { power: 3, hexes: 3 } });
    const { requests, events } = screen.play(lob, 2, 2, 1, 5);
    const label = 'Something unseen sets off blast B, 2 hexes north of its target';
    expect(requests).toMatchObject([{ kind: 'blast', label, power: 3, hexes: 2, to: [ANN, BO] }]);
    expect(events).toContainEqual({ type: 'note', text: `Tell Cy: ${label}.` });
  });

  test('further hits in a group attack each reach their player', () => {
    const screen = new Screen('twilight').add('Guard', {}, { count: 2 });
    const strikes = screen.sheet.foes.map(({ id }) => ({ foe: id, at: ANN }));
    const faces = [6, 2, 6, 6, 2, 6];
    const volley = { type: 'groupAttack', strikes, squad: [ANN, BO], values: { ammoDice: 1 } };
    const take = (command, label) =>
      screen
        .try(command, ...faces)
        .offers.flatMap(({ choices }) => choices)
        .find((choice) => choice.label === label).command;
    const both = take(take(volley, 'Guard 1: further hit on Ann'), 'Guard 2: further hit on Bo');
    const { requests, offers } = screen.play(both, ...faces);
    expect(requests.map(({ to, extra, gunfire }) => [to[0].name, extra, gunfire])).toEqual([
      ['Ann', 0, true],
      ['Ann', 0, false],
      ['Ann', 0, true],
      ['Bo', 0, true],
    ]);
    expect([new Set(requests.map(({ id }) => id)).size, offers]).toEqual([4, []]);
  });
});
