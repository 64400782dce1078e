import { knownDice } from '../../rules/core/dice/dice';
import type { Game } from '../../rules/core/engine/game';
import type { Change, Timeline } from '../../storage/records';
import { applyChange, plan, type Intent } from './history';

/** A change that is on screen and not yet stored. */
export interface Pending {
  change: Change;
  /** Null for one that has no command behind it, or that an earlier page left unsaved. */
  intent: Intent | null;
}

export interface Rebased {
  timeline: Timeline;
  pending: Pending[];
  /** Changes that no longer make sense on the newer sheet. */
  dropped: Change[];
}

/** What the dice decided. The numbers that then changed on the sheet may differ; this may not. */
function rollShown({ step, entry }: Change): string {
  return step?.dice.length ? JSON.stringify(entry.events.filter((event) => event.type !== 'change')) : '';
}

/** Plays unsaved changes again, with the same dice, on what another tab stored first. */
export function rebase(game: Game, stored: Timeline, unsaved: readonly Pending[]): Rebased {
  const result: Rebased = { timeline: stored, pending: [], dropped: [] };
  for (const { change, intent } of unsaved) {
    const stamp = { ...change.entry, updatedAt: change.record.updatedAt };
    const again = intent && plan(game, result.timeline, intent, knownDice(change.step?.dice ?? []), stamp);
    if (again?.kind === 'change' && rollShown(again.change) === rollShown(change)) {
      result.pending.push({ change: again.change, intent });
      result.timeline = applyChange(result.timeline.steps, again.change);
    } else if (intent?.type !== 'table' || !intent.unasked) {
      result.dropped.push(change);
    }
  }
  return result;
}
