import type { EventOf, GameEvent, Tone } from './events';

/** One thing that a player reads off the sheet. Comparing readings reports every consequence of a move. */
export interface Reading {
  /** Unique on the sheet. `turn.because` names a reading by this. */
  id: string;
  label: string;
  value: number | string;
  /** Whether more of it, or having it at all, is good for the character. */
  tone?: Tone;
  /** What to say when it leaves the sheet. Without this, coming and going are not reported; with null, only coming is. */
  gone?: string | null;
  /** It tells of a fight or a mission that is not over. */
  underWay?: boolean;
}

/** A reading of something that the sheet holds under this name, which is then its id too. */
export function named(name: string, value: Reading['value'], tone?: Tone): Reading {
  return { id: name, label: name, value, tone };
}

/** Something that is so for a while, and is reported as it comes and goes. */
export function condition(id: string, label: string, tone?: Tone): Reading {
  return { id: `is ${id}`, label, value: 'now', tone, gone: 'ends' };
}

const shown = (value: number | string): string => String(value).replace(/^-/, '−');
const OPPOSITE = { good: 'bad', bad: 'good' } as const;

export function changesBetween(
  before: readonly Reading[],
  after: readonly Reading[],
  reasons: ReadonlyMap<string, string>,
): EventOf<'change'>[] {
  const changes: EventOf<'change'>[] = [];
  const report = (reading: Reading, from: string | null, to: string, rose: boolean): void => {
    const why = reasons.get(reading.id);
    const tone = reading.tone && (rose ? reading.tone : OPPOSITE[reading.tone]);
    changes.push({
      type: 'change',
      id: reading.id,
      label: reading.label,
      from,
      to,
      ...(why && { why }),
      ...(tone && { tone }),
    });
  };

  const earlier = new Map(before.map((reading) => [reading.id, reading]));
  for (const reading of after) {
    const was = earlier.get(reading.id)?.value;
    earlier.delete(reading.id);
    if (was === undefined) {
      if (reading.gone !== undefined) report(reading, null, shown(reading.value), true);
    } else if (was !== reading.value) {
      report(reading, shown(was) || null, shown(reading.value) || 'none', reading.value > was);
    }
  }
  for (const reading of earlier.values()) if (reading.gone) report(reading, null, reading.gone, false);
  return changes;
}

/** The id of the change that is reported for a move which gave no better account of itself. */
export const UNEXPLAINED = 'unexplained';

/** What to report for a move that changed the sheet and none of the readings that are usually reported. */
export function lesserChanges(
  before: readonly Reading[],
  after: readonly Reading[],
  otherwise: { label: string; to: string } | null,
): EventOf<'change'>[] {
  if (otherwise) return [{ type: 'change', from: null, ...otherwise }];
  const ending = before.map((reading) => (reading.gone === null ? { ...reading, gone: 'cleared' } : reading));
  const ended = changesBetween(ending, after, new Map());
  return ended.length > 0
    ? ended
    : [{ type: 'change', id: UNEXPLAINED, label: 'Your sheet', from: null, to: 'changed' }];
}

/** A result's events, with things called by the names that these later readings have for them. */
export function renamed(events: readonly GameEvent[], later: readonly Reading[]): GameEvent[] {
  const byId = new Map(later.map((reading) => [reading.id, reading]));
  return events.map((event) => {
    const reading = event.type === 'change' && byId.get(event.id ?? '');
    return reading
      ? { ...event, label: reading.label, ...(event.from === null && { to: shown(reading.value) }) }
      : event;
  });
}
