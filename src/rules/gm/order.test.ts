import { describe, expect, test } from 'vitest';
import { Turn } from '../core/engine/turn';
import { dealCards, topCard } from '../year-zero/initiative';
import { ANN, BO, Screen } from './testing/screen';

const orderOn = ({ board }) => board.fight.order.map(({ rank, name }) => `${rank} ${name}`);
const turnOn = ({ board }) => board.fight.order.find(({ isTurn }) => isTurn)?.name;

/** Ann has card 2, the guard 5 and Bo 8. */
function dealt(game, more) {
  const screen = new Screen(game).add('Guard', {}, more);
  screen.play({ type: 'act', act: 'initiative', to: [ANN, BO] }, 2, 8, 5);
  return screen;
}

describe.each(['alien', 'twilight'])('in %s', (game) => {
  test('the turn goes from the lowest card to the highest, and a new round starts it again', () => {
    const screen = dealt(game);
    const after = (...move) => screen.play(...move) && turnOn(screen);
    expect([turnOn(screen), after({ type: 'nextTurn' }), after({ type: 'nextTurn' })]).toEqual([
      'Ann',
      'Guard',
      'Bo',
    ]);
    expect(screen.try({ type: 'nextTurn' }).reason).toBe('That was the round’s last turn.');
    expect(after({ type: 'nextRound', squad: [ANN, BO] }, ...(game === 'alien' ? [1, 3, 2] : []))).toBe(
      'Ann',
    );
    expect(after({ type: 'giveTurn', place: 1 })).toBe('Bo');
  });

  test('swapping cards hands the turn over', () => {
    const screen = dealt(game);
    screen.play({ type: 'setRank', place: 0, rank: 8 });
    expect(turnOn(screen)).toBe('Bo');
  });

  test('players cannot tell a hidden foe’s turn from the one before', () => {
    const screen = dealt(game, { hidden: true });
    const { board } = screen;
    screen.play({ type: 'nextTurn' });
    expect(screen.board).toEqual(board);
    screen.play({ type: 'nextTurn' });
    expect(turnOn(screen)).toBe('Bo');
  });

  test('foes that arrive get the free cards with no dice, and the others keep theirs', () => {
    const screen = dealt(game).add('Dog', {}, { count: 7 });
    expect(screen.board.fight.order.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(orderOn(screen)).toEqual(expect.arrayContaining(['2 Ann', '5 Guard', '8 Bo']));
  });

  test('a latecomer whose card has gone by waits for the next round, and one whose card has not acts in this', () => {
    const screen = dealt(game);
    screen.play({ type: 'nextTurn' });
    screen.play({ type: 'addPlace', name: 'Dog' }, 5, 3);
    screen.play({ type: 'addPlace', name: 'Cat' }, 6);
    expect(turnOn(screen)).toBe('Guard');
    screen.play({ type: 'nextTurn' });
    expect(turnOn(screen)).toBe('Cat');
  });

  test('nobody is told that it is their turn while a hidden foe goes first', () => {
    const screen = dealt(game, { hidden: true });
    screen.play({ type: 'setRank', place: 2, rank: 1 });
    expect(turnOn(screen)).toBeUndefined();
  });

  test('an arrival does not take the round’s first turn away, and takes over a place typed in their name', () => {
    const screen = dealt(game);
    screen.play({ type: 'addPlace', name: 'Cy' }, 1);
    screen.play({ type: 'reseat', seated: [{ id: 'cy', name: 'Cy' }], gone: [] });
    expect([turnOn(screen), screen.board.fight.order.length, screen.board.fight.order[0].seat]).toEqual([
      'Ann',
      4,
      'cy',
    ]);
  });

  test('a hand-kept card is dealt in when it is added, and drops out when it is removed', () => {
    const screen = dealt(game);
    screen.play({ type: 'card', id: null, card: { name: 'Ito', note: '', vitals: [] } });
    expect(new Set(screen.board.fight.order.map(({ rank }) => rank)).size).toBe(4);
    screen.play({ type: 'removeCard', id: screen.sheet.cards[0].id });
    expect(orderOn(screen)).toEqual(['2 Ann', '5 Guard', '8 Bo']);
  });

  test('with all ten cards out, foes share one so that a player gets their own', () => {
    const screen = new Screen(game).add('Guard', {}, { count: 9 });
    screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    screen.play({ type: 'reseat', seated: [ANN, BO], gone: [] });
    expect(orderOn(screen).slice(-2)).toEqual(['9 Guard 8 and Guard 9', '10 Bo']);
  });

  test('whoever is passed over or taken out stays out until they are dealt in', () => {
    const screen = new Screen(game).add('Guard', {});
    screen.play({ type: 'act', act: 'initiative', to: [ANN], passedOver: ['seat bo'] }, 2, 5);
    screen.play({ type: 'removePlace', place: 1 });
    screen.play({ type: 'reseat', seated: [ANN, BO], gone: [] });
    screen.play({ type: 'nextRound', squad: [ANN, BO] }, ...(game === 'alien' ? [2] : []));
    expect(orderOn(screen)).toEqual(['2 Ann']);
    screen.play({ type: 'dealIn', member: BO }, 7);
    screen.play({ type: 'dealIn', foe: screen.foe('Guard').id }, 1);
    expect(orderOn(screen)).toEqual(['1 Guard', '2 Ann', '7 Bo']);
  });
});

test('making room for a player costs no foe a turn', () => {
  const screen = new Screen('alien').add('Guard', {}, { count: 7 }).add('Lurker', { speed: 2 });
  screen.play({ type: 'act', act: 'initiative', to: [ANN] }, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
  screen.play({ type: 'giveTurn', place: 8 });
  screen.play({ type: 'reseat', seated: [ANN, BO], gone: [] });
  expect(orderOn(screen).slice(-4)).toEqual(['7 Guard 6 and Guard 7', '8 Bo', '9 Lurker', '10 Lurker']);
});

test('a place that the GM typed draws a free card, and another in each of Alien’s rounds', () => {
  const screen = dealt('alien');
  screen.play({ type: 'addPlace', name: 'The fire' }, 2, 1);
  screen.play({ type: 'nextRound', squad: [ANN, BO] }, 1, 2, 3, 4);
  expect(orderOn(screen)).toEqual(['1 Ann', '2 Bo', '3 Guard', '4 The fire']);
});

test('a foe draws a card for each of its turns, and surprise takes the lowest with no draw', () => {
  const { sheet } = new Screen('alien').add('Drone', {});
  const faces = [1, 4, 6];
  const turn = new Turn(sheet, { type: 'deal' }, () => faces.splice(0, 1));
  dealCards(turn, [ANN], { outAs: () => false, cardsFor: () => 2, first: ['foe 1'] });
  expect(turn.sheet.fight.order.map(({ rank, foes }) => [rank, foes])).toEqual([
    [4, []],
    [1, [1]],
    [6, [1]],
  ]);
});

test('over every deal to three, a latecomer is about as likely to get any one card as another', () => {
  const cards = Array.from({ length: 10 }, (_, index) => index + 1);
  const got = cards.flatMap((first) =>
    cards
      .filter((second) => second !== first)
      .flatMap((second) =>
        cards
          .filter((third) => third !== first && third !== second)
          .map((third) => topCard(null, '', [first, second, third])),
      ),
  );
  // There are 720 deals, so 72 for each card.
  for (const card of cards)
    expect(Math.abs(got.filter((each) => each === card).length - 72)).toBeLessThan(25);
});
