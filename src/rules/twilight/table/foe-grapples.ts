import { keyOf, sendRequest, type Member } from '../../core/gm/gm-rules';
import { MOST_GRAPPLERS, stateOf, type Foe, type Sheet, type Turn } from '../../core/gm/sheet';
import { outAs } from './foe-figures';

// Who is in a grapple with a foe, so that they are let go when it leaves the fight.

/** The key of a foe's state that is above 0 while this member is in a grapple with it. A player's undo takes it off with their blow. */
export const grappleKey = (member: Member): string => `grapple ${keyOf(member)}`;

/** Keeps a member's name and address with the foe, and gives their `grappleKey`. */
export function addGrappler(foe: Foe, { id, card, name }: Member): string {
  const member = { id, name, ...(card !== undefined && { card }) };
  const others = foe.grapplers?.filter((each) => keyOf(each) !== keyOf(member)) ?? [];
  foe.grapplers = [...others, member].slice(-MOST_GRAPPLERS);
  return grappleKey(member);
}

export const isInGrapple = (foe: Foe): boolean => stateOf(foe, 'Grappled') + stateOf(foe, 'Grappling') > 0;

function forgetGrapplers(foe: Foe): void {
  for (const member of foe.grapplers ?? []) delete foe.state[grappleKey(member)];
}

/** Ends the grapples of each foe that this move has felled or taken off the screen, and tells those who were in them. */
export function endGrapplesOfFallen(turn: Turn, before: Sheet): void {
  const { foes, mission } = turn.sheet;
  for (const was of before.foes.filter((foe) => isInGrapple(foe) && !outAs(foe))) {
    const foe = foes.find(({ id }) => id === was.id);
    if (foe && !outAs(foe)) continue;
    const to = was.grapplers?.filter((member) => stateOf(was, grappleKey(member)) > 0) ?? [];
    const label = `${was.hidden ? 'Your opponent' : was.name} is out of the fight, so the grapple is over`;
    if (to.length > 0) sendRequest(turn, to, { kind: 'grapple ends', id: was.id, label, opponent: was.id });
    // A scene that has been left keeps its foes for a return.
    const kept = foe ?? mission?.left?.flatMap((scene) => scene.foes).find(({ id }) => id === was.id);
    if (kept) Object.assign(kept.state, { Grappled: 0, Grappling: 0 });
  }
  for (const foe of foes) if (!isInGrapple(foe)) forgetGrapplers(foe);
}
