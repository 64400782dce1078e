import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../core/game-ids';
import { seeded } from '../core/testing/dice';
import { gm } from './game';
import { gmRulesOf } from './games';
import { ANN, Screen } from './testing/screen';

const HIDDEN = { hidden: true };

describe('a move is concealed', () => {
  test.each(GAME_IDS)('in %s, exactly when its account names a hidden foe', (game) => {
    const screen = new Screen(game).add('Sniper', {}, HIDDEN).add('Guard', {});
    const { foeActions, squadRequests, tools } = gmRulesOf(screen.sheet);
    const commands = [
      ...Object.keys(foeActions).flatMap((act) => ['Sniper', 'Guard'].map((foe) => screen.actOf(foe, act))),
      ...Object.keys({ ...squadRequests, ...tools }).map((act) => ({ type: 'act', act })),
      { type: 'freeRoll', sides: 6, count: 1, modifier: 0 },
    ];
    const played = commands
      .map((command) => gm.play(screen.sheet, { ...command, to: [ANN] }, seeded(3)))
      .filter(({ kind }) => kind === 'played');
    for (const { title, events, dice, concealed } of played) {
      const account = JSON.stringify([title, events, dice]);
      expect(concealed, `${account}`).toBe(account.includes('Sniper') || /"to":"hidden"/.test(account));
    }
    expect(new Set(played.map(({ concealed }) => concealed)).size).toBe(2);
  });

  test('if the foe is hidden only before it, or only after it', () => {
    const screen = new Screen('alien');
    expect(screen.play({ type: 'addFoes', name: 'Queen (young)' }).concealed).toBe(true);
    expect(screen.play({ type: 'removeFoe', id: 1 }).concealed).toBe(true);
  });

  test('for the hidden one of a band, and not for its revealed fellow', () => {
    const screen = new Screen('beam-saber').add('Ace', {}).add('Ace', {}, HIDDEN);
    const rolls = ['Ace', 'Ace 2'].map((foe) => screen.try(screen.actOf(foe, 'fortune'), 4).concealed);
    expect(rolls).toEqual([false, true]);
  });

  test('if it ticks a secret clock', () => {
    const screen = new Screen('beam-saber');
    screen.play({ type: 'addClock', clock: { name: 'Bomb', segments: 4, danger: true, secret: true } });
    const rolls = [undefined, 1].map((choice) => screen.try({ type: 'act', act: 'fortune', choice }, 4));
    expect(rolls.map(({ concealed }) => concealed)).toEqual([false, true]);
  });
});

describe.each(['alien', 'twilight', 'sojourner'])('in %s, a typed place', (game) => {
  function fightWith(...names) {
    const screen = new Screen(game).add('Guard', {}, { ...HIDDEN, count: 2 });
    screen.play({ type: 'startFight' });
    names.forEach((name) => screen.play({ type: 'addPlace', name, rank: 1 }));
    return screen;
  }
  const shown = ({ board }) => board.fight.order.map(({ name }) => name);

  test('stays off the board until the foes that it names are revealed', () => {
    const screen = fightWith('Guard 2', 'the guards', 'Vanguard');
    expect(shown(screen)).toEqual(['Vanguard']);
    screen.play({ type: 'reveal' });
    expect(shown(screen)).toEqual(['Guard 2', 'the guards', 'Vanguard']);
  });

  test('stays off it if they are removed or renamed unrevealed', () => {
    const screen = fightWith('Guard');
    screen.play({ type: 'removeFoe', id: 1 });
    screen.play({ type: 'editFoe', id: 2, edit: { name: 'Cook' } });
    screen.play({ type: 'removeFoe', id: 2 });
    expect(shown(screen)).toEqual([]);
  });

  test('leaves the board when a hidden foe of its name is added', () => {
    expect(shown(fightWith('Queen').add('Queen', {}, HIDDEN))).toEqual([]);
  });
});
