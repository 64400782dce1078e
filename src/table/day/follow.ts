import {
  calendarKey,
  hasLaterDay,
  passCommand,
  type Given,
  type OwnDay,
  type PartyDay,
  type ShiftCommand,
} from '../../rules/core/party/day';
import { morningOf, timeOfDay } from '../../rules/core/party/time';
import { canPlay, latestStepOf, type Input, type OwnSheet, type Reconciled } from '../input';
import type { GmSeat } from '../protocol/seat';
import type { TableState } from '../state';

// The day is the GM's. A sheet follows it one shift at a time, since each may call for a roll that the next must wait for.

const LONGEST_TRAIL = 8;

type Followed = NonNullable<TableState['followedDay']>;

interface Situation {
  state: TableState;
  gm: GmSeat;
  day: PartyDay;
  mine: OwnDay;
}

/** The rations that this sheet has shared, on the calendar that it goes by, in shifts that it has yet to pass. */
function owedBy({ state, gm, day, mine }: Situation): Given[] {
  return (day.given ?? []).filter(
    ({ calendar, shift, from }) =>
      from === state.owner && shift >= mine.shift && mine.goesBy === calendarKey(gm.id, { calendar }),
  );
}

/**
 * Gives the sheet the party's time with no shift to pay for, though it gives up the rations that it shared. That is no undo
 * step, and is done again if an undo loses it. It is a step if the sheet owes rations on the present calendar, since only a
 * step can tell their receivers that it had none.
 */
function takeUp(situation: Situation, isLatecomer: boolean): Reconciled {
  const { state, gm, day, mine } = situation;
  const owes = owedBy(situation);
  const isStep = owes.length > 0 && mine.goesBy === calendarKey(gm.id, day);
  const { shift, setting } = day;
  const command: ShiftCommand = {
    type: 'shift',
    shift,
    setting,
    goesBy: calendarKey(gm.id, day),
    isLatecomer,
    owes,
  };
  const after = { ...state, followedDay: { gm: gm.id, shift, trail: [] } };
  if (mine.shift === shift) return { state: after, effects: [{ kind: 'merge', command }] };
  const text = `You take the party’s day, and pay for no shift before it. ${timeOfDay(shift)}.`;
  return {
    state: after,
    effects: [
      isStep ? { kind: 'play', command } : { kind: 'merge', command, title: 'Take the party’s day' },
      { kind: 'notice', text },
    ],
  };
}

/** Takes back the table's latest shift if the GM has undone it, and the player has done nothing since. */
function undoShift(
  { state, gm, day }: Situation,
  followed: Followed,
  { own, steps }: Input,
): Reconciled | null {
  const [last, latest] = [followed.trail.at(-1), latestStepOf(steps)];
  const isUndone = last && last.shift > day.shift && last.shift <= (gm.dayUndoneFrom ?? 0);
  if (!isUndone || latest?.id !== last.step || own.isShowingResult) return null;
  const followedDay = { ...followed, shift: last.shift - 1, trail: followed.trail.slice(0, -1) };
  return { state: { ...state, followedDay }, effects: [{ kind: 'undo', step: latest }] };
}

function nextShift(situation: Situation, followed: Followed, own: OwnSheet): Reconciled | null {
  const { state, gm, day, mine } = situation;
  if (followed.shift === day.shift || own.isShowingResult) return null;
  // A sheet that is ahead, by its player's count or the GM's undo, does not pass those shifts again.
  if (mine.shift >= day.shift)
    return { state: { ...state, followedDay: { ...followed, shift: day.shift } }, effects: [] };
  const passing = passCommand(gm.board, mine.shift, state.owner);
  if (!passing) return takeUp(situation, true);
  const command = { ...passing, missedDay: followed.shift < morningOf(mine.shift) };
  // A sheet that waits for a roll refuses, and is tried again after its next change.
  if (!canPlay(own, command)) return null;
  const trail = [...followed.trail, { step: own.stamp.id, shift: command.shift }].slice(-LONGEST_TRAIL);
  const shift = command.shift === day.shift ? day.shift : Math.min(followed.shift, day.shift - 1);
  return {
    state: { ...state, followedDay: { ...followed, shift, trail } },
    effects: [{ kind: 'play', command }],
  };
}

function takeSetting({ state, gm, day, mine }: Situation, own: OwnSheet): Reconciled | null {
  if (Object.entries(day.setting).every(([id, value]) => mine.setting[id] === value)) return null;
  const command: ShiftCommand = {
    type: 'shift',
    shift: mine.shift,
    setting: day.setting,
    goesBy: calendarKey(gm.id, day),
  };
  const outcome = own.preview(command);
  // A setting that this version does not know changes nothing, and must not be tried for ever.
  const changes = outcome.kind === 'played' && outcome.events.some(({ type }) => type === 'change');
  return changes ? { state, effects: [{ kind: 'merge', command }] } : null;
}

export function followDay(state: TableState, input: Input): Reconciled {
  const { own, seats } = input;
  const unchanged = { state, effects: [] };
  const [{ followedDay: followed }, { gm }] = [state, seats];
  const day = gm?.board.day;
  if (!gm || !day) {
    // A restored backup knows no seats until it has heard the relay.
    const isGmGone = followed && (seats.isLive || seats.others.some(({ id }) => id === followed.gm));
    return isGmGone ? { state: { ...state, followedDay: undefined }, effects: [] } : unchanged;
  }
  const mine = own.rules.brief?.(own.sheet).day;
  if (!mine || own.summary.creating) return unchanged;
  const situation = { state, gm, day, mine };
  const isFollowing = followed?.gm === gm.id && mine.goesBy === calendarKey(gm.id, day);
  // The shift that is undone may be the one that killed.
  const undone = isFollowing && undoShift(situation, followed, input);
  if (undone || own.summary.memorial) return undone || unchanged;
  if (isFollowing) return nextShift(situation, followed, own) ?? takeSetting(situation, own) ?? unchanged;
  // A stored seat may be a week old, and a provisional day is about to give way to this sheet's.
  const waits = seats.contact === 'stored' || hasLaterDay(mine, gm.id, day);
  return waits ? unchanged : takeUp(situation, followed?.gm !== gm.id);
}
