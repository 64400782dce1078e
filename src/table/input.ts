import type { Command, Outcome, RequestTransition, Summary } from '../rules/core/engine/game';
import type { TableRules } from '../rules/core/table/rules';
import type { Step } from '../storage/records';
import type { GmSeat, Seat } from './protocol/seat';
import type { TableState } from './state';

// What `reconcile` and its parts are given, and what they give back.

/** The character as it stands. */
export interface OwnSheet {
  rules: TableRules;
  sheet: unknown;
  summary: Summary;
  revision: number;
  /** A result still has offers, which any further move would end. */
  hasOpenOffers: boolean;
  /** The player is looking at a result, so the round must wait. */
  isShowingResult: boolean;
  /** What a command would do, with no dice. */
  preview(command: Command): Outcome<unknown>;
  /** The id and the time of the change that is being made. */
  stamp: { id: string; at: number };
}

/** The latest seats that the character has seen, of its own game. */
export interface Seats {
  /** Everyone else's, whether or not they are still at the table, since their answers still count. */
  others: readonly Seat[];
  /** Those of `others` who are at the character's table now. */
  seated: readonly Seat[];
  /** The character's own, from another page or device, or from before a backup was restored. */
  former: readonly Seat[];
  gm: GmSeat | undefined;
  /** The GM's seat is only `stored` until this page hears it, and `followed` once the sheet has caught up with it here. */
  contact: 'stored' | 'heard' | 'followed';
  /** The relay has echoed this page's seat, so any older seat that it kept for the character has arrived too. */
  isLive: boolean;
  /** The ids of the tables that the character has left, on this device or another. */
  leftTables: readonly string[];
}

export interface Input {
  own: OwnSheet;
  steps: readonly Step[];
  seats: Seats;
}

export type SheetEffect =
  | { kind: 'play'; command: Command; transition?: RequestTransition }
  /** Plays a command with no undo step, since it is no move of this player's. With no `title`, it is not logged either. */
  | { kind: 'merge'; command: Command; title?: string }
  | { kind: 'undo'; step: Step };

export type Effect = SheetEffect | { kind: 'notice'; text: string; isLogged?: boolean };

/** The state to store, and what to do in the same change. At most one effect changes the sheet. */
export interface Reconciled {
  state: TableState;
  effects: Effect[];
}

export const changesSheet = (effect: Effect): effect is SheetEffect => effect.kind !== 'notice';
export const canPlay = (own: OwnSheet, command: Command): boolean => own.preview(command).kind !== 'refused';
export const latestStepOf = (steps: readonly Step[]): Step | undefined =>
  steps.findLast(({ undone }) => !undone);
