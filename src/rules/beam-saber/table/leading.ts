import type { Command } from '../../core/engine/game';
import { refuse } from '../../core/engine/turn';
import { requireInPlay } from '../moves/pilot/owed';
import { chargeLeader, isLeading } from '../moves/rolls/group-action';
import type { Sheet, Turn } from '../sheet';
import { sideOf, type Action } from '../tables/actions';

// What the leader of a group action can do only at a table.

export function callGroup(turn: Turn, { action }: { action: Action }): void {
  requireInPlay(turn.sheet);
  turn.title = `Lead a group action: ${action}`;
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

/** Takes off the result of a squadmate's roll, and gives back what it had cost. */
export function dropGroupResult(turn: Turn, { step }: { step: string }): void {
  const { groupAction } = turn.sheet;
  const result = groupAction?.results.find((each) => each.step === step);
  if (!groupAction || !result) refuse('That result is not in your group action.');
  turn.title = `Take ${result.by}’s result off`;
  turn.otherwise = { label: `${result.by}’s result`, to: 'taken off' };
  groupAction.results = groupAction.results.filter((each) => each !== result);
  chargeLeader(turn, result.by, sideOf(groupAction.action), -Number(result.band === 0));
}

export function retraction({ groupAction }: Sheet, step: string): Command | undefined {
  const command = { type: 'dropGroupResult', step };
  return groupAction?.results.some((each) => each.step === step) ? command : undefined;
}
