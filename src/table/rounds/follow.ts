import type { TableCommand } from '../../rules/core/table/rules';
import { canPlay, latestStepOf, type Input, type Reconciled, type Seats } from '../input';
import type { TableState } from '../state';
import type { Followed, StatedRound } from './schemas';
import { KEPT_FIGHTS } from './state-round';

// The round is the GM's. A sheet follows it one round at a time, since each may call for a roll that the next must wait for.

const LONGEST_TRAIL = 8;

type Position = Omit<Followed, 'trail' | 'earlier'>;

interface Move {
  to: Position;
  /** Left out if the sheet is there already. */
  command?: { round: number | null; passes?: boolean };
}

const pass = (fight: string, round: number): Move => ({
  to: { fight, round, isOver: false },
  command: { round, passes: true },
});

/** The round in which a sheet takes up a fight. Only a sheet that was at the table when the fight began plays the rounds that it missed. */
function entryRound(stated: StatedRound, own: number | null, contact: Seats['contact']): number {
  const first = contact === 'followed' ? stated.firstRound : stated.round;
  const isCountedByHand = own !== null && !stated.resumes && own <= stated.round;
  return isCountedByHand ? Math.max(own, first) : first;
}

/** The sheet's count when it was last in the fight that it follows, or 0 if its steps do not show that. */
function lastCount(followed: Followed | undefined, { own, steps }: Input): number {
  const standing = steps.filter(({ undone }) => !undone);
  const entered = standing.findIndex(({ id }) =>
    followed?.trail.some(({ step, fight }) => step === id && fight === followed.fight),
  );
  const since = entered < 0 ? [] : standing.slice(entered + 1);
  return since.map(({ sheet }) => own.rules.rounds?.current(sheet)).findLast(Boolean) ?? 0;
}

/** `own` is the sheet's own count, which has the rounds that its player counted by hand and lacks those that they undid. */
function nextMove(
  stated: StatedRound,
  { followed, interruptedFight, interruptedRounds = [] }: TableState,
  own: number | null,
  input: Input,
): Move {
  const { fight, round } = stated;
  const isFighting = followed !== undefined && !followed.isOver && own !== null;
  const isSameFight = followed?.fight === fight;
  const reached = [...interruptedRounds, ...(followed?.earlier ?? [])];
  const played = Math.max(0, ...reached.flatMap((each) => (each.fight === fight ? each.round : [])));
  const enter = (at: number): Move => ({
    to: { fight, round: at, isOver: false },
    command: at === own ? undefined : { round: at },
  });
  if (isFighting && (stated.isOver || !(isSameFight || stated.resumes)))
    return { to: { fight: followed.fight, round: own, isOver: true }, command: { round: null } };
  if (stated.isOver) return { to: { fight, round, isOver: true } };
  // A sheet that comes back to its fight may have counted ahead, and must not play those rounds again.
  if (!followed && interruptedFight === fight && own !== null) return enter(Math.max(own, round));
  if (isFighting && !isSameFight) {
    // The fight resumes on another screen, under a new id. The sheet first plays what it missed under the old one.
    const old = stated.takesOver?.fight === followed.fight ? stated.takesOver : undefined;
    if (old && !old.isOver && own < old.round) return pass(followed.fight, own + 1);
    // The sheet is ahead of the GM only by the rounds that neither the old screen nor the new one has reached.
    const ahead = Math.max(0, own - Math.max(followed.round, old?.round ?? 0, stated.firstRound));
    const entry = old ? stated.firstRound : entryRound(stated, own, input.seats.contact);
    return enter(Math.max(entry, stated.firstRound + ahead, played));
  }
  if (!followed || !isSameFight) return enter(Math.max(entryRound(stated, own, input.seats.contact), played));
  // The GM has undone the end of the fight, or the player has left it. The rounds that this sheet has played stay played.
  if (own === null)
    return enter(
      Math.max(
        stated.firstRound,
        played,
        lastCount(followed, input),
        followed.isOver ? followed.round : Math.min(followed.round, round),
      ),
    );
  if (own >= round) return { to: { fight, round, isOver: false } };
  return pass(fight, own + 1);
}

const isAt = (position: Position | undefined, { fight, round, isOver }: StatedRound): boolean =>
  position?.fight === fight && position.isOver === isOver && (isOver || position.round === round);

const isPast = (position: Position, stated: StatedRound): boolean =>
  position.fight === stated.fight && (position.isOver ? !stated.isOver : position.round > stated.round);

/** Where the sheet has followed to after a move, with a note of the fight that it has left. */
function movedTo(before: Followed | undefined, to: Position, trail: Followed['trail']): Followed {
  if (!before || before.fight === to.fight) return { ...before, ...to, trail };
  const { fight, round, earlier = [] } = before;
  const others = earlier.filter((each) => each.fight !== fight);
  return { ...to, trail, earlier: [...others, { fight, round }].slice(-KEPT_FIGHTS) };
}

export function followRound(state: TableState, input: Input): Reconciled {
  const { own, steps, seats } = input;
  const unchanged = { state, effects: [] };
  const { rounds } = own.rules;
  const { followed } = state;
  const stated = seats.gm?.round;
  const isPlaying = !own.summary.creating && !own.summary.memorial && !own.isShowingResult;
  if (!rounds || !stated || !isPlaying || isAt(followed, stated)) return unchanged;
  // A stored seat may be a week old, so it cannot bring a sheet into a fight.
  if (followed?.fight !== stated.fight && seats.contact === 'stored') return unchanged;

  const trail = followed?.trail ?? [];
  const [last, latest] = [trail.at(-1), latestStepOf(steps)];
  if (followed && stated.isUndo && last && latest?.id === last.step && isPast(last, stated)) {
    // Until the next pass has read the sheet's own count, the position must differ from the stated one.
    const position = { fight: last.fight, round: stated.round, isOver: !stated.isOver };
    // Undoing the end of an earlier fight puts the sheet's own count back, which is then the better guide.
    const earlier = followed.earlier?.filter(({ fight }) => fight === followed.fight || fight !== last.fight);
    const after = { ...position, earlier, trail: trail.slice(0, -1) };
    return { state: { ...state, followed: after }, effects: [{ kind: 'undo', step: latest }] };
  }

  const { to, command: move } = nextMove(stated, state, rounds.current(own.sheet), input);
  if (!move) return { state: { ...state, followed: movedTo(followed, to, trail) }, effects: [] };
  const command: TableCommand = { type: 'round', ...move };
  // A sheet that waits for a roll refuses, and is tried again after its next change.
  if (!canPlay(own, command)) return unchanged;
  // A step that resumes ahead of the GM counts as the GM's round, or the undo that it answers would undo it in turn.
  const round = to.isOver ? to.round : Math.min(to.round, stated.round);
  const longer = [...trail, { ...to, round, step: own.stamp.id }].slice(-LONGEST_TRAIL);
  return {
    state: { ...state, followed: movedTo(followed, to, longer) },
    effects: [{ kind: 'play', command }],
  };
}
