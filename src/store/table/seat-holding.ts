import { holdsSeat, withFirstHolder, withSeatTaken } from '../../table/holder';
import { newSecretKey } from '../../table/protocol/sealing';
import type { TableState } from '../../table/state';
import type { Holder } from '../../table/view';
import type { Core } from '../core';
import type { OpenCharacter } from '../open/open-character';
import type { Rooms } from './rooms';
import { editState, type ChangeTable } from './table-change';
import { ThisPage } from './this-page';

/** A move that the table has not heard takes the seat back on reconnecting, but only while it is this recent. */
const RECENT_MOVE_MS = 5 * 60_000;

/** This page's hold on a character's seat, which goes to whichever tab or device the player last did something on. */
export class SeatHolding {
  private readonly core: Core;
  private readonly character: OpenCharacter;
  private readonly rooms: Rooms;
  private readonly changeTable: ChangeTable;
  private readonly page: ThisPage;
  /** How many of the player's moves have taken the seat. */
  private countedMoves = 0;
  private unheardMoveAt = -Infinity;

  constructor(core: Core, character: OpenCharacter, rooms: Rooms, changeTable: ChangeTable) {
    this.core = core;
    this.character = character;
    this.rooms = rooms;
    this.changeTable = changeTable;
    this.page = new ThisPage(core, character.id);
  }

  get isFirstTab(): boolean {
    return this.page.isFirstTab;
  }

  /** The player has done something since the seat was last taken. */
  get hasNewMove(): boolean {
    return this.character.store.getState().moves > this.countedMoves;
  }

  get hasRecentUnheardMove(): boolean {
    return this.core.now() - this.unheardMoveAt < RECENT_MOVE_MS;
  }

  holderOf(state: TableState): Holder {
    if (state.holder && !holdsSeat(state, this.page.device, this.rooms.highest)) return 'another device';
    return this.isFirstTab ? 'this page' : 'another tab';
  }

  noteMove(): void {
    this.unheardMoveAt = this.core.now();
  }

  noteHeard(): void {
    this.unheardMoveAt = -Infinity;
  }

  becomeFirstTab(): void {
    if (this.page.becomeFirstTab()) this.core.announce(this.character.id);
  }

  /** Holds a seat that nobody has claimed yet. */
  holdIfFree(): void {
    if (this.isFirstTab)
      editState(this.changeTable, (state) => withFirstHolder(state, this.page.device, newSecretKey));
  }

  take({ activeFor }: TableState): void {
    this.countedMoves = this.character.store.getState().moves;
    this.becomeFirstTab();
    if (activeFor)
      editState(this.changeTable, (state) => withSeatTaken(state, this.page.device, this.rooms.highest));
  }
}
