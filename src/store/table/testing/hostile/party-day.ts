import { expect } from 'vitest';
import { awaitsOffer } from '../../../open/history';

// A party's day, in the game that keeps one.

export const DAY_ACTS = {
  nextShift: (_, page) => page.state.dispatch({ type: 'nextShift', party: page.view.party }),
  setWeather: ({ chance }, page) =>
    page.state.dispatch({ type: 'setDay', setting: { terrain: chance.pick(['Road', 'Woods', 'Hills']) } }),
  setTime: ({ chance }, page) => page.state.dispatch({ type: 'setDay', shift: chance.below(12) }),
  // A task with no party passes the soldier's own time, and these accounts would miss what that eats.
  doTask: ({ chance }, page) =>
    page.state.dispatch({
      type: 'task',
      task: chance.pick(['Sleep', 'Explore', 'Keep watch']),
      withParty: true,
    }),
  planSleep: (_, { state, sheet }) =>
    state.dispatch({
      type: 'planTask',
      task: 'Sleep',
      shift: sheet.travel.shifts - (sheet.travel.shifts % 4) + 3,
    }),
  countShift: (_, page) => page.sheet.travel.shifts % 4 < 3 && page.adjust('Shifts passed', 1),
};

/** Has each sheet note the shifts that it has passed and the rations that they took. Undo takes the notes back with the rest. Call it before anyone sits down. */
export function keepAccounts({ moves }) {
  const shift = (moves.unwatchedShift ??= moves.shift);
  moves.shift = (turn, command) => {
    const { sheet } = turn;
    const { food, water, accounts = { Food: 0, Water: 0, meals: [] } } = sheet;
    const day = `${sheet.travel.goesBy} ${Math.floor(sheet.travel.shifts / 4)}`;
    shift(turn, command);
    // The GM may set the time back to days that are then lived again.
    const meals = day.startsWith(sheet.travel.goesBy) ? accounts.meals : [];
    sheet.accounts = {
      Food: accounts.Food + food - sheet.food,
      Water: accounts.Water + water - sheet.water,
      meals: turn.events.some(({ text }) => text === 'The day ends.') ? [...meals, day] : meals,
    };
  };
}

export const eatenBy = ({ accounts }) =>
  accounts ? ['Food', 'Water'].map((name) => ({ name, quantity: accounts[name], fields: {} })) : [];

function sheetsHaveReachedTheShift({ players, gm, rules, hasDay }) {
  if (!hasDay) return;
  const { shift, setting } = gm.inHand.sheet.day;
  for (const { inHand, name, isRetired } of players) {
    const { sheet, state } = inHand;
    const { toRoll, day } = rules.brief(sheet);
    if (isRetired || sheet.dead || toRoll.length > 0 || awaitsOffer(state.timeline)) continue;
    expect(day.shift, `${name}’s shift`).toBeGreaterThanOrEqual(shift);
    expect(day.setting, `${name}’s surroundings`).toEqual(setting);
  }
}

function noDayIsPaidForTwice({ players }) {
  for (const { inHand, name } of players) {
    const { meals = [] } = inHand.sheet.accounts ?? {};
    expect(meals, `${name}’s days`).toEqual([...new Set(meals)]);
  }
}

export const DAY_CHECKS = [sheetsHaveReachedTheShift, noDayIsPaidForTwice];
