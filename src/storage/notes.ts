import { mergeText } from './merge-text';
import { timeAfter, type NotesEdit, type StoredNotes } from './records';

export const NO_NOTES: StoredNotes = { text: '', at: 0 };

/** The last writers are remembered, and the very last few with their text, each a copy of the notes. */
const MOST_SOURCES = 40;
const MOST_TEXTS = 4;

/** Merges one tab's edit into the stored notes. An edit that is in them already changes nothing. */
export function applyNotes(
  notes: StoredNotes,
  { writer, number, text, base, baseNumber, at, unread }: NotesEdit,
): StoredNotes {
  const sources =
    notes.sources ?? (notes.writer ? [{ writer: notes.writer, number: 1, text: notes.text }] : []);
  const own = sources.find((source) => source.writer === writer);
  if (own && (own.number > number || (own.number === number && own.text === undefined))) return notes;

  // The tab may not know that an earlier state of this edit was stored, as when it was closed in mid-save.
  const from = own && own.number > baseNumber ? (own.text ?? base) : base;
  // Typing that was taken back is recorded too, or a copy of it that another tab holds would be applied.
  const same = from === text;
  if (same && number === (own?.number ?? 0)) return notes;
  const theirs = unread && !from && text && notes.text ? `\n${notes.text}` : notes.text;
  const latest = [{ writer, number, text }, ...sources.filter((source) => source !== own)];
  return {
    text: mergeText(from, text, theirs),
    at: same ? notes.at : timeAfter(notes.at, at),
    sources: latest
      .slice(0, MOST_SOURCES)
      .map((source, index) => (index < MOST_TEXTS ? source : { ...source, text: undefined })),
  };
}
