import type { Command } from '../../core/engine/game';
import { refuse } from '../../core/engine/turn';
import { sourceOf } from '../../core/table/rules';
import { requireInPlay } from '../moves/pilot/owed';
import { oweQuirks, takeStress } from '../moves/pilot/stress';
import { chargeLeader, countResult, groupsLed, isLeading, leaveGroup } from '../moves/rolls/group-action';
import type { Group, Sheet, Turn } from '../sheet';
import { sideOf, type Action, type Side } from '../tables/actions';

// What the leader of a group action can do only at a table.

export function callGroup(turn: Turn, { action }: { action: Action }): void {
  requireInPlay(turn.sheet);
  turn.title = `Lead a group action: ${action}`;
  leaveGroup(turn.sheet);
  Object.assign(turn.sheet, { group: false, groupAction: { action, results: [] } });
  turn.requests.push({ kind: 'group', action });
}

/** Brings another pilot into the group action that this one leads, whose results stay. */
export function inviteToGroup(turn: Turn): void {
  const { sheet } = turn;
  if (!sheet.groupAction || !isLeading(sheet)) refuse('You lead no group action.');
  turn.title = 'Invite to the group action';
  turn.requests.push({ kind: 'group', action: sheet.groupAction.action });
}

const groupWith = (sheet: Sheet, step: string | undefined): Group | undefined =>
  groupsLed(sheet).find(({ results }) => results.some((each) => step && each.step === step));

interface GroupRoll {
  /** An earlier version named only the side. */
  action?: Action;
  side: Side;
  band: number;
}

/** Pays for a failure in a group action of which the sheet has no record, as when an earlier version called it. */
function payUnrecorded(turn: Turn, side: Side): void {
  const { sheet } = turn;
  if (side === 'pilot') return takeStress(turn, 1, 'leading');
  if (sheet.group !== true) oweQuirks(turn, 1);
  if (!sheet.group && !sheet.groupAction) sheet.group = true;
}

/** Counts a squadmate's roll in the group action that it was made for, which may have ended since. */
export function takeGroupRoll(turn: Turn, by: string, { action, side, band }: GroupRoll): void {
  const { sheet } = turn;
  const source = sourceOf(turn);
  const group =
    groupWith(sheet, source?.step) ??
    groupsLed(sheet).findLast((each) => (action ? each.action === action : sideOf(each.action) === side));
  if (!group) return band === 0 ? payUnrecorded(turn, side) : undefined;
  if (group !== sheet.groupAction) turn.note(`That roll is for the group ${group.action}, which has ended.`);
  countResult(turn, group, by, band, source);
}

/** Takes off the result of a squadmate's roll, and gives back what it had cost. */
export function dropGroupResult(turn: Turn, { step }: { step: string }): void {
  const group = groupWith(turn.sheet, step);
  const result = group?.results.find((each) => each.step === step);
  if (!group || !result) refuse('That result is not in your group action.');
  turn.title = `Take ${result.by}’s result off`;
  turn.otherwise = { label: `${result.by}’s result`, to: 'taken off' };
  group.results = group.results.filter((each) => each !== result);
  chargeLeader(turn, group, result.by, -Number(result.band === 0));
}

/** Once a group action has ended, only a failure is worth taking off, for what it cost. */
export function retraction(sheet: Sheet, step: string): Command | undefined {
  const command = { type: 'dropGroupResult', step };
  const group = groupWith(sheet, step);
  const matters = group?.results.some(
    (each) => each.step === step && (each.band === 0 || group === sheet.groupAction),
  );
  return matters ? command : undefined;
}
