import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import type { Source } from '../../../core/table/rules';
import { MOST_ENDED_GROUPS, type Group, type Sheet, type Turn } from '../../sheet';
import { sideOf, type Action } from '../../tables/actions';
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

/** The group actions that this pilot leads or has led, the latest last. */
export function groupsLed(sheet: Sheet): Group[] {
  const { endedGroups = [], groupAction } = sheet;
  return groupAction && isLeading(sheet) ? [...endedGroups, groupAction] : endedGroups;
}

export function leaveGroup(sheet: Sheet): void {
  if (isLeading(sheet)) sheet.endedGroups = groupsLed(sheet).slice(-MOST_ENDED_GROUPS);
  delete sheet.group;
  delete sheet.groupAction;
}

/** Takes back the quirk that squadmates' failures had cost. Only the player knows which it was, once it has been picked. */
function forgiveQuirk(turn: Turn): void {
  const { sheet } = turn;
  const debt = sheet.owed.find((each) => each.what === 'quirks');
  if (!debt) turn.note('That failure is gone, so refresh the quirk that you exhausted for it.');
  else if (debt.count > 1) debt.count -= 1;
  else sheet.owed = sheet.owed.filter((each) => each !== debt);
}

const othersFailuresIn = (group: Group): number =>
  group.results.filter(({ by, band }) => by !== LEADER && band === 0).length;

/** Has the leader pay for one more failure, or get back what one fewer had cost. The group's results already show the change. */
export function chargeLeader(turn: Turn, group: Group, by: string, failures: number): void {
  if (failures === 0) return;
  if (sideOf(group.action) === 'pilot') return takeStress(turn, failures, 'leading');
  // However many others fail, that costs one quirk.
  if (failures > 0 && (by === LEADER || othersFailuresIn(group) === 1)) oweQuirks(turn, 1);
  if (failures < 0 && othersFailuresIn(group) === 0) forgiveQuirk(turn);
}

/** Takes in a pilot's result. One that has been changed takes the place of their first. */
export function countResult(turn: Turn, group: Group, by: string, band: number, source?: Source): void {
  const { results } = group;
  const earlier = results.find((each) => (each.seat && source ? each.seat === source.seat : each.by === by));
  const failures = Number(band === 0) - Number(earlier?.band === 0);
  if (earlier) Object.assign(earlier, { band, ...source });
  else results.push({ by, band, ...source });
  chargeLeader(turn, group, by, failures);
}

/** Counts an action roll toward the group action that the pilot is in, if it is of that action. */
export function rollForGroup(turn: Turn, action: Action, band: number): void {
  const { sheet } = turn;
  const isItsAction = (sheet.groupAction?.action ?? action) === action;
  if (typeof sheet.group === 'string' && isItsAction) {
    const terms = { action, side: sideOf(action), result: RESULTS[band], leader: sheet.group };
    const seat = sheet.groupAction?.leader;
    turn.requests.push({ kind: 'group roll', ...terms, ...(seat && { seat }) });
    leaveGroup(sheet);
  } else if (sheet.groupAction && isLeading(sheet)) {
    const hasRolled = sheet.groupAction.results.some(({ by }) => by === LEADER);
    if (hasRolled) leaveGroup(sheet);
    else if (isItsAction) countResult(turn, sheet.groupAction, LEADER, band);
  }
}

export const groupActionMoves = {
  endGroup(turn) {
    turn.title = 'The group action ends';
    if (turn.sheet.groupAction === undefined) refuse('You are in no group action.');
    leaveGroup(turn.sheet);
  },
} satisfies Moves<Sheet>;
