import type { EventOf, GameEvent } from '../engine/events';
import type { Turn } from '../engine/turn';

// What a game says of a character's career. The figures themselves are counted from the log, in `tally.ts`.

export type ReadingChange = EventOf<'change'>;

/** The top of the Dossier. It has nothing private, since it is the page that a player shows around. */
export interface CharacterFile {
  /** The stamp: "Active". */
  status: string;
  tone: 'good' | 'warn' | 'bad';
  /** Who they are, a fact or a list to a line. */
  lines: string[];
  injuries: string[];
  /** For a character who has left play for good: how and when. */
  epitaph?: string;
  /** They left it alive. */
  isRetired?: boolean;
}

/** What a mission or a session brought, as the debrief announces it. */
export interface Reward {
  /** In the service record: "+ Blink". */
  short: string;
  kind: 'talent' | 'health' | 'other';
  lead: string;
  title: string;
  text?: string;
}

/** A finished mission or session, as far as the sheet knows it. */
export interface Chapter {
  number: number;
  name: string;
  /** ISO dates. Left out, they are those of its entries in the log. */
  days?: { from: string; to: string };
  /** The player's write-up, in a game that keeps it on the sheet. */
  words?: string;
  /** Null if there was none. Left out, it is the experience that the log shows. */
  reward?: Reward | null;
  /** For a game whose sheet counts its own rolls. */
  counted?: { rolls: number; criticals: number };
  injuries?: number;
  isFatal?: boolean;
}

export interface Career<S = unknown> {
  /** What the record is a list of. */
  noun: 'Mission' | 'Session';
  fileName: string;
  /** What the game calls its best rolls, and the times that a character fell. */
  labels: { criticals: string; downs: string; harm: string };
  /** Readings are named by their id, and by the label that format 1 logged in its place. */
  harm: {
    readings: readonly string[];
    isLeft?: boolean;
    /** What falls along with its maximum is not harm. */
    maximum?: readonly string[];
  };
  experience?: readonly string[];
  /** Whether a roll, among its entry's events, is the character trying something. Left out, any roll with a grade is. */
  isAttempt?(roll: EventOf<'roll'>, events: readonly GameEvent[]): boolean;
  /** The damage that a note stands for, in the logs from before this game's results had a figure for it. */
  dealtByNote?(text: string): number;
  isDown(change: ReadingChange): boolean;
  /** The low points worth telling, the worst first. */
  lows: readonly { text: string; is(change: ReadingChange): boolean }[];
  file(sheet: S): CharacterFile;
  /** Left out by a game whose log is not filed by session. Its sessions then end at each `SESSION_END`. */
  finished?(sheet: S): Chapter[];
  /** For a game whose sheet counts its own rolls. */
  counted?(sheet: S): Partial<NonNullable<Chapter['counted']>>;
}

/** Logs have this title from format 1 on, so it never changes. */
export const SESSION_END = 'End of session';

/** The title of a character's first entry. */
export const CREATED = 'Created';

export const COMPANY = 'company';

export interface Closing {
  /** Who else was there, in the player's words. */
  company?: string;
}

/** Puts who was there in the log entry that ends a mission or a session. */
export function noteCompany(turn: Turn<unknown>, { company = '' }: Closing): void {
  if (company.trim()) turn.figure('With', company.trim(), undefined, COMPANY);
}
