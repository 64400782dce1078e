import type { EventOf } from '../../../../rules/core/engine/events';

export function changeText({ label, from, to }: EventOf<'change'>): string {
  return from === null ? `${label}: ${to}` : `${label} ${from} → ${to}`;
}

/** As many changes as a banner has room for, and how many are left out. */
export function firstFew(changes: readonly string[], most: number): string[] {
  const others = changes.length - most;
  return others > 1 ? [...changes.slice(0, most), `${others} more changes`] : [...changes];
}
