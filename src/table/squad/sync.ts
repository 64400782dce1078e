import { dequal } from 'dequal/lite';
import { withChanges } from '../../rules/core/text/brief';
import type { Effect, Input, Reconciled } from '../input';
import type { TableState } from '../state';
import { activeShare, membersOf, withKeeper } from './members';
import { mergeSquad, withTheirPatch, type Merged } from './merge';

/** If the keeper has left or stopped sharing, the member whose id comes first takes over. */
function replaceLostKeeper(state: TableState, { own, seats }: Input): TableState {
  const shared = activeShare(state, own);
  if (!shared) return state;
  const members = membersOf(shared, seats.others);
  const keeper = seats.others.find(({ id }) => id === shared.agreed.keeper);
  const isLost = keeper && members.every(({ id }) => id !== keeper.id);
  return isLost && members.every(({ id }) => id > state.owner) ? withKeeper(state, state.owner) : state;
}

function warningFor({ wasBeaten, wasHeld }: Merged, noun: string): string | null {
  if (wasBeaten)
    return `A teammate got there first, so your last change to the ${noun} is dropped. Undo takes back your own part of it.`;
  return wasHeld ? `Teammates have built on that, so the ${noun} stays as it is.` : null;
}

/** Sends on what the sheet has changed in the shared squad, and puts the squadmates' changes on the sheet. */
export function syncSquad(before: TableState, input: Input): Reconciled {
  const { own, seats } = input;
  const state = replaceLostKeeper(before, input);
  const rules = own.rules.shared;
  const [current, sharing] = [activeShare(state, own), rules?.sharingOf(own.sheet)];
  if (!rules || !current || !sharing) return { state, effects: [] };
  const merged = mergeSquad(rules, current, {
    me: state.owner,
    part: rules.partOf(own.sheet),
    merged: sharing.merged,
    seats: [...seats.others, ...seats.former],
    now: own.stamp.at,
  });
  if (!merged) return { state, effects: [] };

  const theirs = rules.diff(merged.caughtUp, merged.target);
  const shared = { ...withTheirPatch(merged, theirs), ...(merged.wasBeaten && { beatenAt: own.revision }) };
  const command = rules.command(merged.target, { ...sharing, merged: shared.merged });
  const outcome = own.preview(command);
  if (outcome.kind !== 'played') return { state, effects: [] };

  const isNews = theirs !== null && outcome.events.length > 0;
  const news = isNews && withChanges(`A teammate changed the ${rules.noun}`, outcome.events);
  const text = warningFor(merged, rules.noun) ?? news;
  const effects: Effect[] = text ? [{ kind: 'notice', text }] : [];
  if (!dequal(outcome.sheet, own.sheet))
    effects.push({ kind: 'merge', command, title: isNews ? `The shared ${rules.noun} changes` : undefined });
  return { state: { ...state, shared: { ...shared, shown: rules.partOf(outcome.sheet) } }, effects };
}
