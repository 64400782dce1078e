import type * as v from 'valibot';
import type { GameImporter } from '../importer/game-importer';
import type { Dice, DiceRequest, RolledGroup } from '../dice/dice';
import type { CounterReading } from '../sheet/counters';
import type { Privacy } from '../sheet/privacy';
import type { TableRules } from '../table/rules';
import type { Ticked } from '../table/to-gm';
import type { GameEvent } from './events';
import type { Offer } from './offers';
import type { Reading } from './readings';

export type RequestState = 'waiting' | 'withdrawing' | 'open' | 'accepted' | 'declined' | 'returned';

/** Ties a move to a request, so that the sheet and the request change in one transaction, and change back together on Undo. */
export interface RequestTransition {
  id: string;
  /** The request's state while the move stands. Null for a move that can never be undone. */
  done: RequestState | null;
  undone: RequestState;
}

export interface Command {
  type: string;
  /** The table overrules whatever rule would refuse this. */
  anyway?: boolean;
  /** The roll stays out of the table's feed. */
  secret?: boolean;
  transition?: RequestTransition;
  /** Amends a roll: the GM's clocks that it offers its ticks to. */
  ticking?: Ticked[];
  /** Other characters' names, which a roll for a name avoids. */
  takenNames?: string[];
  /** The player's date, in ISO form. The store adds it to every command that lacks one. */
  today?: string;
  /** The character follows a party's day, so only the GM passes its time. The store adds this. */
  withParty?: boolean;
}

/** A character or a GM's screen that a request is addressed to. */
export interface Receiver {
  id: string;
  name: string;
}

/** What a move would do to someone else's sheet, if they agree. Each game lists its kinds in its `TableRules`. */
export interface RequestTerms extends Record<string, unknown> {
  kind: string;
  /** Tells apart the requests of one kind that a move makes of one receiver. It must, since a later one takes the place of its like. */
  id?: unknown;
  /** A request that names its receivers, as all do between the GM and a player, is sent with no tap and brings its own `label`. */
  to?: 'gm' | Receiver[];
  /** What the sender paid for it. The rule's `refund` gives that back if the request is declined or withdrawn. */
  cost?: number;
}

export interface Played<S> {
  kind: 'played';
  sheet: S;
  title: string;
  events: GameEvent[];
  offers: Offer[];
  requests: RequestTerms[];
  dice: RolledGroup[];
  aside: boolean;
  wording: boolean;
  concealed: boolean;
  chapter: number | null;
}

export interface Refused {
  kind: 'refused';
  reason: string;
  /** True when a rule objects, false for a limit or a cost that cannot be paid. */
  overrulable: boolean;
  /** The move went through and broke the schema, in this way. */
  breach?: string;
}

export interface NeedsDice {
  kind: 'needs-dice';
  request: DiceRequest;
  /** What the dice so far have decided. None of it applies yet. */
  events: GameEvent[];
  aside: boolean;
}

export type Outcome<S> = Played<S> | Refused | NeedsDice;

export interface Vital {
  /** The id of its reading. Stored summaries of formats 1 and 2 have none. */
  id?: string;
  label: string;
  value: number;
  max: number | null;
  /** A higher value is worse, as with Stress. */
  isHarm?: boolean;
}

/** What the roster and the log need to know of a sheet, so that they load no game. */
export interface Summary {
  name: string;
  /** Where the character stands: a mission's name, say. */
  status: string;
  /** Who the character is, in a few words. */
  detail: string;
  vitals: Vital[];
  /** What a teammate should know is wrong, or right, with them. */
  conditions: string[];
  /** What no two of a team may share, such as a drive. */
  claims: string[];
  memorial: boolean;
  /** The character is still being made. Format 1 does not say. */
  creating?: boolean;
  /** The stretch of play that log entries are filed under. */
  chapter: number | null;
}

export interface Game<S = unknown, C extends Command = Command, Key extends string = string> {
  id: string;
  schema: v.GenericSchema<S>;
  /** Forward only: the first turns format 1 into format 2. */
  migrations: readonly ((sheet: unknown) => unknown)[];
  /** The moves that have a line of their own in the journal, and are never folded in with changes made by hand. */
  milestones?: readonly string[];
  /** A sheet at the start of guided creation. */
  blank(): S;
  /** The command that turns a blank sheet into a playable one. `today` is an ISO date. */
  quickStart(today: string): C;
  play(sheet: S, command: C, dice: Dice): Outcome<S>;
  hasMove(type: string): boolean;
  /** A copy of the game that also plays these moves. A table's moves are added in this way. */
  withMoves(moves: object): Game<S, C, Key>;
  counter(sheet: S, key: Key): CounterReading & { label: string; text?: string };
  /** What a player reads off the sheet. A move's consequences are the differences in these. */
  readings(sheet: S): Reading[];
  summarize(sheet: S): Summary;
  privacy: Privacy<S>;
  /** Loads the kinds of entry that its book holds, its paper page and its Foundry reader. */
  importer(): Promise<GameImporter>;
  /** Loads what its characters can do to each other. */
  table(): Promise<{ rules: TableRules }>;
}
