import type { GameEvent } from '../rules/core/engine/events';
import type { Step } from '../storage/records';
import { MOST_ROLLS, type Roll, type Seat } from './protocol/seat';

const MOST_EVENTS = 8;

/**
 * What the table may see of a result: its dice, its figures and what it did to the vitals. Notes, modifiers and reasons
 * stay behind, since they can name what a player has written, or what the character is.
 */
function shownOf(events: readonly GameEvent[], vitals: readonly string[]): GameEvent[] {
  return events
    .flatMap((event): GameEvent[] => {
      if (event.type === 'roll') return [{ ...event, modifiers: [] }];
      if (event.type === 'note' || (event.type === 'change' && !vitals.includes(event.label))) return [];
      const { why: _why, ...shown } = event;
      return [shown];
    })
    .slice(0, MOST_EVENTS);
}

export interface Told {
  /** The step that it began with. */
  origin: Step;
  /** The last amendment that stands, or the origin. */
  last: Step;
}

/** Each step with its amendments, oldest first. */
export function tellingsOf(steps: readonly Step[]): Told[] {
  const byRevision = new Map<number, Told>();
  for (const step of steps) {
    const told = step.amends === null ? { origin: step, last: step } : byRevision.get(step.amends);
    if (!told) continue;
    if (!step.undone) told.last = step;
    byRevision.set(step.revision, told);
  }
  return [...new Set(byRevision.values())];
}

interface FeedSource {
  steps: readonly Step[];
  vitals: readonly string[];
  /** Whether it was made at this table. */
  isNew(step: Step): boolean;
  /** The character's rolls as they were last told, and the others' seats. */
  before: readonly Roll[];
  others: readonly Seat[];
}

/** A seat's latest rolls. One that has left the history stays as it was last told. */
export function rollsOf({ steps, vitals, isNew, before, others }: FeedSource): Roll[] {
  const rolls = new Map(before.map((roll) => [roll.id, roll]));
  let order = Math.max(0, ...[before, ...others.map((seat) => seat.rolls)].flat().map((roll) => roll.order));
  const told = tellingsOf(steps).filter(
    ({ origin, last }) => last.dice.length > 0 && !origin.command?.secret && isNew(origin),
  );
  // Those before the last that was told have had their turn.
  const from = told.findLastIndex(({ origin }) => rolls.has(origin.id));
  told.forEach(({ origin, last }, index) => {
    const known = rolls.get(origin.id);
    if (!known && (index < from || origin.undone)) return;
    const amended = last === origin ? null : 'amended';
    rolls.set(origin.id, {
      id: origin.id,
      order: known?.order ?? (order += 1),
      title: last.title,
      events: shownOf(last.events, vitals),
      struck: origin.undone ? 'undone' : amended,
    });
  });
  return [...rolls.values()].slice(-MOST_ROLLS);
}

export type FeedLine = Roll & { seat: string; name: string };

/** Everyone's rolls, newest first. */
export function feedOf(seats: readonly Pick<Seat, 'id' | 'card' | 'rolls'>[]): FeedLine[] {
  return seats
    .flatMap(({ id, card, rolls }) => rolls.map((roll) => ({ ...roll, seat: id, name: card.name })))
    .toSorted((a, b) => b.order - a.order || (a.seat < b.seat ? -1 : 1));
}
