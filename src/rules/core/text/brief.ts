import type { GameEvent } from '../engine/events';

const MOST_CHANGES = 3;
const MOST_IN_A_CHANGE = 48;

/** A title with its first few changes, in one line. */
export function withChanges(title: string, events: readonly GameEvent[]): string {
  const changes = events
    .filter((event) => event.type === 'change')
    .map(({ label, from, to }) => `${label}: ${from === null ? '' : `${from} → `}${to}`)
    .filter(({ length }) => length <= MOST_IN_A_CHANGE);
  if (changes.length === 0) return title;
  return `${title} (${changes.slice(0, MOST_CHANGES).join(', ')}${changes.length > MOST_CHANGES ? ', …' : ''})`;
}

/** What a move did, short enough for a notice: its notes, or else its title and changes. */
export function briefAccount({ title, events }: { title: string; events: readonly GameEvent[] }): string {
  const notes = events.flatMap((event) => (event.type === 'note' ? event.text : []));
  return notes.join(' ') || withChanges(title, events);
}
