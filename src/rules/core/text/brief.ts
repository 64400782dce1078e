import type { GameEvent } from '../engine/events';

const MOST_CHANGES = 4;
const MOST_IN_A_CHANGE = 48;

/** A title with a few of its changes, the bad ones first, in one line. */
export function withChanges(title: string, events: readonly GameEvent[], undone?: boolean): string {
  const changes = events
    .filter((event) => event.type === 'change')
    .filter(({ from, to }) => from !== null || !(undone || title.endsWith(` ${to}`)))
    // A change that no reading gave only repeats a title that names the same thing.
    .filter(({ id, label, from }) => id !== undefined || from !== null || !title.includes(label))
    .toSorted((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'))
    .map(({ label, from, to }) => {
      if (from === null) return `${label}: ${to}`;
      return undone ? `${label} back to ${from}` : `${label}: ${from} → ${to}`;
    })
    .filter(({ length }) => length <= MOST_IN_A_CHANGE);
  if (changes.length === 0) return title;
  return `${title} (${changes.slice(0, MOST_CHANGES).join(', ')}${changes.length > MOST_CHANGES ? ', …' : ''})`;
}

/** What a move did, short enough for a notice: its notes, or else its title, and its changes. */
export function briefAccount({ title, events }: { title: string; events: readonly GameEvent[] }): string {
  const notes = events.flatMap((event) => (event.type === 'note' ? event.text : []));
  return withChanges(notes.join(' ') || title, events);
}
