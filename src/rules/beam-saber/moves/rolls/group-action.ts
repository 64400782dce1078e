import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Source } from '../../../core/table/rules';
import type { Sheet, Turn } from '../../sheet';
import { sideOf, type Action, type Side } from '../../tables/actions';
import { oweQuirks, takeStress } from '../pilot/stress';

// A group action at a live table. Its leader's sheet collects everyone's results, and pays for the failures.

export const RESULTS = ['Failure', 'Partial', 'Success', 'Critical'] as const;

/** What the leader's own result goes by, since a squadmate may share their name. */
const LEADER = '';

export const isLeading = ({ group, groupAction }: Sheet): boolean =>
  typeof group === 'boolean' && groupAction !== undefined;

/** The best result so far, and who rolled it. */
export function bestOf({ groupAction, name }: Sheet): string | undefined {
  const [best] = (groupAction?.results ?? []).toSorted((a, b) => b.band - a.band);
  return best && `${RESULTS[best.band]}, by ${best.by || name}`;
}

export function leaveGroup(sheet: Sheet): void {
  delete sheet.group;
  delete sheet.groupAction;
}

/** Takes back the quirk that squadmates' failures had cost. Only the player knows which it was, once it has been picked. */
function forgiveQuirk(turn: Turn): void {
  const { sheet } = turn;
  sheet.group = false;
  const debt = sheet.owed.find((each) => each.what === 'quirks');
  if (!debt) turn.note('That failure is gone, so refresh the quirk that you exhausted for it.');
  else if (debt.count > 1) debt.count -= 1;
  else sheet.owed = sheet.owed.filter((each) => each !== debt);
}

/** Has the leader pay for one more failure, or get back what one fewer had cost. */
export function chargeLeader(turn: Turn, by: string, side: Side, failures: number): void {
  const { sheet } = turn;
  if (side === 'pilot' && failures !== 0) takeStress(turn, failures, 'leading');
  // However many others fail, that costs one quirk.
  if (side === 'vehicle' && failures > 0 && (by === LEADER || sheet.group !== true)) oweQuirks(turn, 1);
  if (side === 'vehicle' && failures > 0 && by !== LEADER) sheet.group = true;
  const hasOthersFailure = sheet.groupAction?.results.some((each) => each.by !== LEADER && each.band === 0);
  if (side === 'vehicle' && failures < 0 && !hasOthersFailure) forgiveQuirk(turn);
}

/** Takes in a squadmate's result. One that has been changed takes the place of their first. */
export function countResult(turn: Turn, by: string, band: number, side: Side, source?: Source): void {
  const { sheet } = turn;
  const results = (isLeading(sheet) && sheet.groupAction?.results) || [];
  const earlier = results.find((each) => (each.seat && source ? each.seat === source.seat : each.by === by));
  const failures = Number(band === 0) - Number(earlier?.band === 0);
  if (earlier) Object.assign(earlier, { band, ...source });
  else results.push({ by, band, ...source });
  chargeLeader(turn, by, side, failures);
}

/** Counts an action roll toward the group action that the pilot is in, if it is of that action. */
export function rollForGroup(turn: Turn, action: Action, band: number): void {
  const { sheet } = turn;
  const isItsAction = (sheet.groupAction?.action ?? action) === action;
  if (typeof sheet.group === 'string' && isItsAction) {
    const terms = { side: sideOf(action), result: RESULTS[band], leader: sheet.group };
    const seat = sheet.groupAction?.leader;
    turn.requests.push({ kind: 'group roll', ...terms, ...(seat && { seat }) });
    leaveGroup(sheet);
  } else if (isLeading(sheet)) {
    const hasRolled = sheet.groupAction?.results.some(({ by }) => by === LEADER);
    if (hasRolled) leaveGroup(sheet);
    else if (isItsAction) countResult(turn, LEADER, band, sideOf(action));
  }
}

export const groupActionMoves = {
  endGroup(turn) {
    turn.title = 'The group action ends';
    if (turn.sheet.groupAction === undefined) refuse('You are in no group action.');
    leaveGroup(turn.sheet);
  },
} satisfies Moves<Sheet>;
