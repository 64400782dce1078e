import * as v from 'valibot';
import type { RolledGroup } from '../rules/core/dice/dice';
import { eventSchema, type GameEvent } from '../rules/core/engine/events';
import type { RequestTerms, Command, RequestTransition, Summary } from '../rules/core/engine/game';
import type { Offer } from '../rules/core/engine/offers';
import { count, finite, list, NAME_LENGTH } from '../rules/core/sheet/fields';
import { handoutSchema, pictureIdSchema } from '../rules/core/sheet/handout';

export const words = v.pipe(v.string(), v.maxLength(2 * NAME_LENGTH));

export const vitalSchema = v.object({
  id: v.optional(words),
  label: words,
  value: finite,
  max: v.nullable(finite),
  isHarm: v.optional(v.boolean()),
});

export const summarySchema = v.object({
  name: words,
  status: words,
  detail: words,
  vitals: list(vitalSchema, 12),
  conditions: list(words, 60),
  claims: list(words, 12),
  memorial: v.boolean(),
  chapter: v.nullable(count),
});

const anySummary: v.GenericSchema<Summary> = summarySchema;

/** The last instant that a Date can hold. */
const LAST_INSTANT = 8.64e15;
export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT));

/** A character's time never runs backwards, whatever the clock says. */
export function timeAfter(before: number, now: number): number {
  return Math.min(LAST_INSTANT, Math.max(before + 1, now));
}

/** Safe in a route and in a storage key. */
export const idSchema = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,64}$/, 'Expected 1 to 64 letters, digits or dashes'),
);

/** When a character was last played, where that is before its `updatedAt`. `played-at.ts` reads and writes it. */
export const lastPlayedSchema = v.object({ at: timeSchema, asOf: timeSchema });

export const recordSchema = v.object({
  id: v.string(),
  game: v.string(),
  /** The format of `sheet`, counted from 1 by each game. */
  version: count,
  /** How many changes it has had, which numbers its log. */
  revision: count,
  /** The id of the latest change. Two tabs can reach the same revision, but never the same head. */
  head: v.string(),
  /** Orders a character's cards, so it moves on with any change, and with a Replace. */
  updatedAt: timeSchema,
  lastPlayed: v.optional(lastPlayedSchema),
  /** Tells a copy from its original on the roster, until it is next played. */
  copy: v.optional(v.picklist(['Recovered', 'Imported', 'Other'])),
  /** The id of the shared character that this one began as a copy of. */
  copyOf: v.optional(v.unknown()),
  summary: anySummary,
  sheet: v.unknown(),
  /**
   * The table state, which is outside undo and is stored in the same transaction as the sheet. The table checks it as the
   * game checks the sheet, so state that is damaged or too new never keeps a character from opening.
   */
  table: v.optional(v.unknown()),
});
export type CharacterRecord = v.InferOutput<typeof recordSchema>;

export const entrySchema = v.object({
  id: v.string(),
  revision: count,
  at: timeSchema,
  /** The summary's chapter, or 0 outside any. */
  chapter: count,
  title: v.string(),
  events: v.array(eventSchema),
  struck: v.nullable(v.picklist(['undone', 'amended'])),
  /** Its dice were rolled on the table, and not by the app. */
  realDice: v.optional(v.boolean()),
  /** Whether the player kept the roll to themselves. Every roll says, but for those of formats 1 and 2. */
  secret: v.optional(v.boolean()),
  /** It is a step of making the character. */
  creating: v.optional(v.boolean()),
  /** It is an undo or a redo, which shows on the entry that it struck out or put back. */
  undoes: v.optional(v.boolean()),
  /** It is an advance, a death, or the start or end of a chapter, which the journal never folds away. */
  milestone: v.optional(v.boolean()),
  /** Format 2 logged the table's bookkeeping in such entries, which the journal leaves out. */
  quiet: v.optional(v.boolean()),
});
export type LogEntry = v.InferOutput<typeof entrySchema>;

/** What places one of the player's notes in the journal. It never changes. */
export type Dateline = Omit<DatedNote, 'text'>;

export const datedNoteSchema = v.object({
  id: v.string(),
  at: timeSchema,
  chapter: count,
  /** The note is a handout that the character was sent. */
  handout: v.optional(handoutSchema),
  text: v.string(),
});
export type DatedNote = v.InferOutput<typeof datedNoteSchema>;

/** One undo step, with what it takes to show its result again and amend it. */
export interface Step {
  /** These two are its log entry's. */
  id: string;
  revision: number;
  title: string;
  events: GameEvent[];
  offers: Offer[];
  requests?: RequestTerms[];
  transition?: RequestTransition;
  /** The table's feed gets only its dice. */
  concealed?: boolean;
  dice: RolledGroup[];
  realDice: boolean;
  /** What was played, for a step that rolled dice or is `wording`. Format 1 has none. */
  command?: Command;
  /** It only rolled dice for the table, and so ends no earlier step's offers. */
  aside?: boolean;
  /** It only named or described something, and so ends no earlier step's offers. */
  wording?: boolean;
  /** The revision of the step whose result this one replaces. */
  amends: number | null;
  undone: boolean;
  /** The sheet on its far side: before it while it stands, after it once undone. */
  sheet: unknown;
  version: number;
}

export interface Timeline {
  record: CharacterRecord;
  /** Oldest first. */
  steps: Step[];
}

/** All there is of a character but its undo history. */
export interface WholeCharacter {
  record: CharacterRecord;
  /** Oldest first. */
  log: LogEntry[];
  notes: string;
  /** Oldest first. They count as notes, but a shared sheet never has them. */
  datedNotes: DatedNote[];
  portrait: string | null;
}

/** What a character has besides its sheet. A link, or a backup made while storage fails, may lack any of them. */
export const PARTS = ['log', 'notes', 'portrait'] as const;
export type Part = (typeof PARTS)[number];

/** Everything that one command, undo or redo writes. Storing it needs no rules. */
export interface Change {
  /** The head that it was made on; null for a new character. */
  base: string | null;
  record: CharacterRecord;
  entry: LogEntry;
  /** The change is the table's bookkeeping, which can be worked out again. Its entry is not written, and it keeps the revision. */
  unlogged?: boolean;
  step: Step | null;
  /** The revisions of steps that leave the history. */
  forget: number[];
  /** It was made with no history in view, so it ends whatever there was to redo without naming it. */
  afresh?: boolean;
  strikes: Pick<LogEntry, 'revision' | 'struck'>[];
}

/** Only pixels: a URL, or an SVG, could make the app fetch something. */
const PORTRAIT = /^data:image\/(?:jpeg|png|webp);base64,[\w+/=]+$/;
const imageSchema = v.pipe(
  v.string(),
  v.regex(PORTRAIT, 'Expected a JPEG, PNG or WebP image as a data: URL'),
);
export const portraitSchema = v.nullable(imageSchema);

/** A handout's or a mission's picture. Its id is the hash of its image. */
export const pictureSchema = v.object({ id: pictureIdSchema, image: imageSchema });
export type Picture = v.InferOutput<typeof pictureSchema>;

export interface Portrait {
  /** Null once it has been removed, which is a change with a time like any other. */
  image: string | null;
  at: number;
}

/** The notes, or one dated note, as one tab has them. */
export interface NotesEdit {
  /** The dated note, if it is one. */
  of?: Dateline;
  /** Names the tab, for as long as it has the character open. */
  writer: string;
  /** Counts that tab's edits. */
  number: number;
  text: string;
  /** The text that it started from, and the number of the tab's last edit that was already in that text. */
  base: string;
  baseNumber: number;
  at: number;
  /** The stored notes could not be read, so this was typed into an empty field. */
  unread?: boolean;
}

/** A text that several tabs may write. */
export interface SharedText {
  text: string;
  at: number;
  /** The latest edit of each recent writer. With these, an edit that arrives twice is applied once. */
  sources?: (Pick<NotesEdit, 'writer' | 'number'> & { text?: string })[];
  /** Format 1 has no `sources`, and names the one tab that wrote the text. */
  writer?: string;
}

/** `at` is the time of the latest edit to any of them. */
export interface StoredNotes extends SharedText {
  /** A dated note that was emptied is kept, so that an old edit cannot bring it back. */
  dated?: (SharedText & { of: Dateline })[];
}

/** What one tab has done to a character that is not known to be stored. */
export interface Unsaved {
  /** Oldest first, each made on the one before. */
  changes: Change[];
  notes: NotesEdit[];
  /** One that was `justChosen` replaces the stored one whatever their times. */
  portrait: (Portrait & { justChosen?: boolean }) | null;
  /** The latest record, for when storage cannot give it. */
  record?: CharacterRecord;
}

/** What is kept of someone else's character: a snapshot. */
export const teammateSchema = v.object({
  id: idSchema,
  game: words,
  /** When it was shared, by the sharer's clock. */
  at: timeSchema,
  /** The character's own time, which orders two cards even if that clock is wrong. Format 1 has none. */
  updatedAt: v.optional(timeSchema),
  summary: summarySchema,
});
export type Teammate = v.InferOutput<typeof teammateSchema>;

/** The seats that a character has seen, its own among them. They are checked as they are read. */
export interface SeenSeats {
  owner: string;
  room: unknown;
}

/** A game's book. An entry's fields are those of that game's sheets of format `version`, and `at` is when it was last changed. */
export const bookSchema = v.object({
  game: v.string(),
  version: count,
  entries: v.array(
    v.object({ shelf: v.string(), fields: v.looseObject({ name: v.string() }), at: timeSchema }),
  ),
});
export type Book = v.InferOutput<typeof bookSchema>;

/** Works on plain http too, where `crypto.randomUUID` does not exist. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}
