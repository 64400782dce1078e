import { calendarKey, passCommand, type PartyDay, type ShiftCommand } from '../../rules/core/party/day';
import { timeOfDay } from '../../rules/core/party/time';
import { canPlay, latestStepOf, type Input, type Reconciled } from '../input';
import type { TableState } from '../state';

// The day is the GM's. A sheet follows it one shift at a time, since each may call for a roll that the next must wait for.

const LONGEST_TRAIL = 8;

/** On the GM's screen, has a day that the GM has yet to touch take the latest that any soldier has brought. */
export function adoptDay(state: TableState, { own, seats }: Input): Reconciled {
  const day = own.rules.board?.(own.sheet).day;
  const [latest] = seats.seated
    .flatMap((seat) => (seat.role === 'player' && !seat.card.memorial && seat.brief?.day) || [])
    .filter(
      ({ goesBy, shift }) =>
        day?.isProvisional && shift > day.shift && goesBy !== calendarKey(state.owner, day),
    )
    .toSorted((a, b) => b.shift - a.shift);
  const command = latest && { type: 'adoptDay', shift: latest.shift, setting: latest.setting };
  if (!command || !canPlay(own, command)) return { state, effects: [] };
  return { state, effects: [{ kind: 'merge', command, title: 'Take up the party’s day' }] };
}

/** Gives the sheet the party's time with nothing to pay. That is no undo step, and is done again if an undo loses it. */
function takeUp(state: TableState, gm: string, day: PartyDay, from: number): Reconciled {
  const { shift, setting } = day;
  const command: ShiftCommand = { type: 'shift', shift, setting, goesBy: calendarKey(gm, day) };
  const after = { ...state, followedDay: { gm, shift, trail: [] } };
  if (from === shift) return { state: after, effects: [{ kind: 'merge', command }] };
  const text = `You take the party’s day, and pay for no shift before it. ${timeOfDay(shift)}.`;
  return {
    state: after,
    effects: [
      { kind: 'merge', command, title: 'Take the party’s day' },
      { kind: 'notice', text },
    ],
  };
}

export function followDay(state: TableState, { own, steps, seats }: Input): Reconciled {
  const unchanged = { state, effects: [] };
  const { followedDay: followed } = state;
  const mine = own.rules.brief?.(own.sheet).day;
  const day = seats.gm?.board.day;
  if (!seats.gm || !day) {
    // A restored backup knows no seats until it has heard the relay.
    const isGmGone = followed && (seats.isLive || seats.others.some(({ id }) => id === followed.gm));
    return isGmGone ? { state: { ...state, followedDay: undefined }, effects: [] } : unchanged;
  }
  if (!mine || own.summary.creating || own.summary.memorial) return unchanged;
  const gm = seats.gm.id;
  const goesBy = calendarKey(gm, day);
  if (followed?.gm !== gm || mine.goesBy !== goesBy) {
    // A stored seat may be a week old, and a provisional day is about to give way to this sheet's.
    const waits =
      seats.contact === 'stored' || (day.isProvisional && mine.shift > day.shift && mine.goesBy !== goesBy);
    return waits ? unchanged : takeUp(state, gm, day, mine.shift);
  }

  const last = followed.trail.at(-1);
  const latest = latestStepOf(steps);
  if (followed.shift !== day.shift && !own.isShowingResult) {
    if (last && latest?.id === last.step && last.shift > day.shift) {
      const followedDay = { gm, shift: last.shift - 1, trail: followed.trail.slice(0, -1) };
      return { state: { ...state, followedDay }, effects: [{ kind: 'undo', step: latest }] };
    }
    // A sheet that is ahead, by its player's count or the GM's undo, does not pass those shifts again.
    if (mine.shift >= day.shift)
      return { state: { ...state, followedDay: { ...followed, shift: day.shift } }, effects: [] };
    const command = passCommand(seats.gm.board, mine.shift, state.owner);
    if (!command) return takeUp(state, gm, day, mine.shift);
    // A sheet that waits for a roll refuses, and is tried again after its next change.
    if (canPlay(own, command)) {
      const trail = [...followed.trail, { step: own.stamp.id, shift: command.shift }].slice(-LONGEST_TRAIL);
      const followedDay = { gm, shift: command.shift, trail };
      return { state: { ...state, followedDay }, effects: [{ kind: 'play', command }] };
    }
  }

  const command: ShiftCommand = { type: 'shift', shift: mine.shift, setting: day.setting, goesBy };
  const outcome =
    Object.entries(day.setting).some(([id, value]) => mine.setting[id] !== value) && own.preview(command);
  // A setting that this version does not know changes nothing, and must not be tried for ever.
  const changes =
    outcome && outcome.kind === 'played' && outcome.events.some(({ type }) => type === 'change');
  return changes ? { state, effects: [{ kind: 'merge', command }] } : unchanged;
}
