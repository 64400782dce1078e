import type { EventOf, Tone } from './events';

/** One thing that a player reads off the sheet. Comparing readings reports every consequence of a move. */
export interface Reading {
  /** Tells apart readings that share a label. */
  key?: string;
  label: string;
  value: number | string;
  /** Whether more of it, or having it at all, is good for the character. */
  tone?: Tone;
  /** What to say when it leaves the sheet. Without this, coming and going are not reported; with null, only coming is. */
  gone?: string | null;
}

const keyOf = (reading: Reading): string => reading.key ?? reading.label;
const shown = (value: number | string): string => String(value).replace(/^-/, '−');
const OPPOSITE = { good: 'bad', bad: 'good' } as const;

export function changesBetween(
  before: readonly Reading[],
  after: readonly Reading[],
  reasons: ReadonlyMap<string, string>,
): EventOf<'change'>[] {
  const changes: EventOf<'change'>[] = [];
  const report = (reading: Reading, from: string | null, to: string, rose: boolean): void => {
    const why = reasons.get(keyOf(reading));
    const tone = reading.tone && (rose ? reading.tone : OPPOSITE[reading.tone]);
    changes.push({
      type: 'change',
      label: reading.label,
      from,
      to,
      ...(why && { why }),
      ...(tone && { tone }),
    });
  };

  const earlier = new Map(before.map((reading) => [keyOf(reading), reading]));
  for (const reading of after) {
    const was = earlier.get(keyOf(reading))?.value;
    earlier.delete(keyOf(reading));
    if (was === undefined) {
      if (reading.gone !== undefined) report(reading, null, shown(reading.value), true);
    } else if (was !== reading.value) {
      report(reading, shown(was) || null, shown(reading.value) || 'none', reading.value > was);
    }
  }
  for (const reading of earlier.values()) if (reading.gone) report(reading, null, reading.gone, false);
  return changes;
}
