import { calendarKey, hasLaterDay, type PartyDay } from '../../rules/core/party/day';
import { canPlay, type Input, type Reconciled } from '../input';
import type { TableState } from '../state';

// The GM's side of the party's day.

/** Has a day whose time the GM has yet to touch take the latest that any soldier has brought, until someone does a task in it. */
export function adoptDay(state: TableState, { own, seats }: Input): Reconciled {
  const day = own.rules.board?.(own.sheet).day;
  const days = seats.seated.flatMap(
    (seat) => (seat.role === 'player' && !seat.card.memorial && seat.brief?.day) || [],
  );
  const isBegun = (stated: PartyDay): boolean =>
    days.some(
      ({ goesBy, tasks }) =>
        goesBy === calendarKey(state.owner, stated) && tasks.some(({ isDone }) => isDone),
    );
  if (day?.isProvisional && isBegun(day)) {
    const settling = { type: 'setDay', shift: day.shift };
    return { state, effects: [{ kind: 'merge', command: settling }] };
  }
  const [latest] = days
    .filter((theirs) => day && hasLaterDay(theirs, state.owner, day))
    .toSorted((a, b) => b.shift - a.shift);
  const command = latest && { type: 'adoptDay', shift: latest.shift, setting: latest.setting };
  if (!command || !canPlay(own, command)) return { state, effects: [] };
  return { state, effects: [{ kind: 'merge', command, title: 'Take up the party’s day' }] };
}

/** Notes whether the day has gone back by Undo. An older copy of the screen also states an earlier shift, and must rewind no sheet. */
export function stateDay(state: TableState, { own, steps }: Input): Reconciled {
  const shift = own.rules.board?.(own.sheet).day?.shift;
  const { statedDay: before } = state;
  if (shift === undefined || shift === before?.shift) return { state, effects: [] };
  const isUndo = before !== undefined && shift < before.shift && steps.some(({ undone }) => undone);
  return {
    state: {
      ...state,
      statedDay: { shift, undoneFrom: isUndo ? (before.undoneFrom ?? before.shift) : undefined },
    },
    effects: [],
  };
}
