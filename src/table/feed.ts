import type { GameEvent } from '../rules/core/engine/events';
import type { Step } from '../storage/records';
import { withAmendments } from './amendments';
import { MOST_ROLLS, type Roll, type Seat } from './protocol/seat';

const MOST_EVENTS = 8;
const CONCEALED_TITLE = 'Something unseen';

/**
 * What the table may see of a result: its dice, its figures and what it did to the vitals. Notes, modifiers and reasons
 * stay behind, since they can name what a player has written, or what the character is.
 */
function shownEvents({ events, concealed }: Step, vitals: readonly string[]): GameEvent[] {
  return events
    .flatMap((event): GameEvent[] => {
      if (event.type === 'roll') return [{ ...event, modifiers: [] }];
      if (event.type === 'note' || (event.type === 'change' && !vitals.includes(event.id ?? ''))) return [];
      if (concealed)
        return event.type === 'figure' && event.dice
          ? [
              {
                type: 'figure',
                label: 'Dice',
                value: event.dice.map(({ face }) => face).join(', '),
                dice: event.dice,
              },
            ]
          : [];
      const { why: _why, ...shown } = event;
      return [shown];
    })
    .slice(0, MOST_EVENTS);
}

interface FeedSource {
  steps: readonly Step[];
  /** The revision at which the character joined. */
  since: number;
  /** The ids of the vitals whose changes may be shown. */
  vitals: readonly string[];
  /** The character's rolls as they were last published. */
  before: readonly Roll[];
  others: readonly Seat[];
}

/** A seat's latest rolls. A roll that has left the undo history stays as it was last published. */
export function rollsOf({ steps, since, vitals, before, others }: FeedSource): Roll[] {
  const rolls = new Map(before.map((roll) => [roll.id, roll]));
  let order = Math.max(0, ...[before, ...others.map((seat) => seat.rolls)].flat().map((roll) => roll.order));
  const rolled = withAmendments(steps).filter(
    ({ origin, last }) => last.dice.length > 0 && !origin.command?.secret && origin.revision > since,
  );
  // Rolls before the last published one were pushed out of the feed, and must not come back as new.
  const firstNew = rolled.findLastIndex(({ origin }) => rolls.has(origin.id));
  rolled.forEach(({ origin, last }, index) => {
    const known = rolls.get(origin.id);
    if (!known && (index < firstNew || origin.undone)) return;
    const amended = last === origin ? null : 'amended';
    rolls.set(origin.id, {
      id: origin.id,
      order: known?.order ?? (order += 1),
      title: last.concealed ? CONCEALED_TITLE : last.title,
      events: shownEvents(last, vitals),
      struck: origin.undone ? 'undone' : amended,
    });
  });
  return [...rolls.values()].slice(-MOST_ROLLS);
}

export type FeedLine = Roll & { seat: string; name: string };

/** Everyone's rolls, newest first. */
export function feedOf(seats: readonly { id: string; name: string; rolls: readonly Roll[] }[]): FeedLine[] {
  return seats
    .flatMap(({ id, name, rolls }) => rolls.map((roll) => ({ ...roll, seat: id, name })))
    .toSorted((a, b) => b.order - a.order || (a.seat < b.seat ? -1 : 1));
}
