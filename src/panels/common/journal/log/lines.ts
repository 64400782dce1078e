import type { DatedNote, LogEntry } from '../../../../store/types';

export type Item = LogEntry | DatedNote;

/** One line of the journal. A `fold` is a run of entries, newest first, that opens to a line for each. */
export type Line =
  | { kind: 'note'; id: string; note: DatedNote }
  | { kind: 'entry'; id: string; entry: LogEntry }
  | { kind: 'fold'; id: string; of: Run; entries: LogEntry[] };

type Run = 'creation' | 'changes';

/** What happened on one day, within one chapter. */
export interface Day<Content> {
  at: number;
  chapter: number;
  contents: Content[];
}

export const isNote = (item: Item): item is DatedNote => 'text' in item;

/** A roll that the player went on to change is told by the entry that replaced it, and an undo by the one that it struck. */
export const isTold = ({ struck, undoes, quiet }: LogEntry): boolean =>
  struck !== 'amended' && !undoes && !quiet;

export function isRoll({ events }: LogEntry): boolean {
  return events.some((event) => event.type === 'roll' || (event.type === 'figure' && event.dice));
}

/** Lays notes among entries, both newest first. Entries keep their order even where the clock was set back. */
export function interleave(entries: readonly LogEntry[], notes: readonly DatedNote[]): Item[] {
  const items: Item[] = [];
  const waiting = notes.toReversed();
  for (const entry of entries) {
    for (let note = waiting.at(-1); note && note.at >= entry.at; note = waiting.at(-1)) {
      items.push(note);
      waiting.pop();
    }
    if (isTold(entry)) items.push(entry);
  }
  return [...items, ...waiting.toReversed()];
}

export function byDay(items: readonly Item[]): Day<Item>[] {
  const days: Day<Item>[] = [];
  let heading = '';
  for (const item of items) {
    // Making a character is one stretch, though its last step opens the first chapter.
    const chapter = !isNote(item) && item.creating ? (days.at(-1)?.chapter ?? item.chapter) : item.chapter;
    const next = `${new Date(item.at).toDateString()} ${chapter}`;
    if (next !== heading) days.push({ at: item.at, chapter, contents: [] });
    heading = next;
    days.at(-1)?.contents.push(item);
  }
  return days;
}

function runOf(entry: LogEntry): Run | null {
  if (entry.creating) return 'creation';
  if (entry.milestone) return null;
  return entry.events.every(({ type }) => type === 'change') ? 'changes' : null;
}

/** An imported log may repeat an id, but never a revision. */
export const keyOf = (item: Item): string => (isNote(item) ? `note ${item.id}` : `entry ${item.revision}`);

export function lineOf(item: Item): Line {
  return isNote(item)
    ? { kind: 'note', id: keyOf(item), note: item }
    : { kind: 'entry', id: keyOf(item), entry: item };
}

/** A fold is named for its oldest entry, so that it stays open as it grows. */
export function folded(items: readonly Item[]): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    const of = isNote(item) ? null : runOf(item);
    if (isNote(item) || !of) lines.push(lineOf(item));
    else if (last?.kind === 'fold' && last.of === of) {
      last.entries.push(item);
      last.id = `from ${keyOf(item)}`;
    } else lines.push({ kind: 'fold', id: `from ${keyOf(item)}`, of, entries: [item] });
  }
  return lines.flatMap((line) =>
    line.kind === 'fold' && line.entries.length === 1 ? line.entries.map(lineOf) : line,
  );
}
