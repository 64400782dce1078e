import type { Brief } from '../rules/core/table/board';

/** A character at the table, with what it tells the others. */
export interface Briefed {
  id: string;
  card: { name: string; memorial: boolean };
  brief?: Brief;
}

/** A group action, as one seat sees it. */
export interface GroupAction {
  /** The leader's name. */
  leader: string;
  action: string;
  /** The best result that the leader has taken in, and who rolled it. */
  best?: string;
  /** The reader's part. `missed` is a group that they joined, and whose leader ended it before they rolled. */
  part: 'leads' | 'to roll' | 'missed' | 'none';
}

/**
 * The table's group actions, with the reader's own first. Each is read from its leader's brief, so a pilot who has
 * rolled, a latecomer and the GM all see the same result, and it follows the leader's undo.
 */
export function groupActionsOf(own: Briefed, teammates: readonly Briefed[]): GroupAction[] {
  const ledBy = ({ card, brief }: Briefed, part: GroupAction['part']): GroupAction[] => {
    const group = brief?.groupAction;
    if (!group || group.joined || card.memorial) return [];
    return [{ leader: card.name, action: group.action, best: group.best, part }];
  };
  const watched = (but?: Briefed): GroupAction[] =>
    teammates.flatMap((each) => (each === but ? [] : ledBy(each, 'none')));

  const group = own.brief?.groupAction;
  if (!group?.joined) return [...ledBy(own, 'leads'), ...watched()];
  const { action, joined } = group;
  const leader = teammates.find(({ id }) => id === joined.seat);
  const [running] = leader ? ledBy(leader, 'to roll') : [];
  if (running?.action === action) return [running, ...watched(leader)];
  // With no word from the leader, the group action may still be on.
  return [{ leader: joined.name, action, part: leader ? 'missed' : 'to roll' }, ...watched()];
}
