import { dequal } from 'dequal/lite';
import type { StoreApi } from 'zustand';
import type { Handout } from '../../rules/core/sheet/handout';
import type { TableRules } from '../../rules/core/table/rules';
import { withSheetShown } from '../../table/handouts/hiding';
import type { Invite } from '../../table/protocol/invite';
import { withBoxOpened } from '../../table/protocol/link-box';
import { isNewer, type Seat } from '../../table/protocol/seat';
import { tableStateOf, withPlace, type TableState } from '../../table/state';
import type { TableView } from '../../table/view';
import type { Core } from '../core';
import type { Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import { Attendance } from './attendance';
import { Answering } from './handouts/answering';
import { PictureCourier } from './handouts/picture-courier';
import { Publishers } from './publishers';
import { Publishing } from './publishing';
import { Offering } from './ready/offering';
import { requestActions, type RequestActions } from './request-actions';
import { Rooms } from './rooms';
import { SeatHolding } from './seat-holding';
import { Reconciler } from './session-parts/reconciler';
import { Situation } from './session-parts/situation';
import type { Surroundings } from './session-parts/surroundings';
import { watch } from './session-parts/watch';
import { squadActions, type SquadActions } from './squad-actions';
import { editState, tableChanger, type ChangeTable } from './table-change';
import { createViewStore, type ViewStore } from './view-store';

/** One open character's connection to its table: it subscribes, reconciles, commits and publishes. The sheet never waits for it. */
export class TableSession {
  readonly view: StoreApi<TableView>;
  readonly rules: TableRules;
  readonly requests: RequestActions;
  readonly squad: SquadActions | undefined;
  readonly pictures: PictureCourier;
  readonly offering: Offering;
  private readonly core: Core;
  private readonly character: OpenCharacter;
  private readonly surroundings: Surroundings;
  private readonly holding: SeatHolding;
  private readonly rooms: Rooms;
  private readonly publishers: Publishers;
  private readonly publishing: Publishing;
  private readonly attendance: Attendance;
  private readonly changeTable: ChangeTable;
  private readonly viewStore: ViewStore;
  private readonly situation: Situation;
  private readonly answering: Answering;
  private readonly reconciler: Reconciler;

  constructor(core: Core, character: OpenCharacter, rules: TableRules, surroundings: Surroundings) {
    this.core = core;
    this.character = character;
    this.rules = rules;
    this.surroundings = surroundings;
    this.rooms = new Rooms(core, character.id);
    this.publishers = new Publishers(surroundings.connect, {
      now: core.now,
      opened: () => {
        if (this.holding.hasRecentUnheardMove) this.reconciler.takeSeat();
        this.attendance.schedulePass();
      },
      echoed: ({ presence }) => {
        this.holding.noteHeard();
        if (presence === 'left') this.heard();
      },
      changed: () => this.heard(),
    });
    this.attendance = new Attendance({
      now: core.now,
      soon: surroundings.soon,
      watch: () => {
        const { situation, attendance, holding, publishers, requests, rooms, viewStore } = this;
        const parts = { character, situation, attendance, holding, publishers, requests, rooms, viewStore };
        return watch(surroundings, { ...parts, storeRooms: () => void this.storeRooms() });
      },
      pass: () => this.pass(),
      isBusy: () =>
        !this.publishers.isEmpty || (character.safety.getState().unsaved && !core.status.getState().problem),
      stopped: () => void this.storeRooms(),
    });
    this.changeTable = tableChanger(character, rules);
    this.holding = new SeatHolding(core, character, this.rooms, this.changeTable);
    const { rooms, publishers, holding } = this;
    this.situation = new Situation({ character, rules, rooms, publishers, holding });
    this.answering = new Answering(character, this.changeTable);
    this.reconciler = new Reconciler(character, this.situation, holding, this.changeTable, this.answering);
    // The seat is taken first, so that nothing is given which another device has given already.
    const asPlayer: ChangeTable = (make) => (this.playHere(), this.changeTable(make));
    const schedulePass = (): void => this.attendance.schedulePass();
    this.pictures = new PictureCourier(core, character, this.changeTable, schedulePass);
    this.offering = new Offering(core, asPlayer, this.changeTable, schedulePass);
    this.publishing = new Publishing(character, rules, this.rooms, this.publishers, this.offering);
    this.requests = requestActions(asPlayer, () => this.situation.seats);
    this.squad = rules.shared && squadActions(character.id, rules.shared, asPlayer);
    this.viewStore = createViewStore({ rules, rooms, publishers, publishing: this.publishing }, () => {
      const { state, record, holder, seats, isStorageRead } = this.situation;
      return { state, record, holder, seats, isStorageRead, now: core.now() };
    });
    this.view = this.viewStore.store;
  }

  /** Starts from the seats that storage had. Until then the session keeps away from the table. */
  begin(storedRooms: unknown): void {
    this.rooms.restore(storedRooms, tableStateOf(this.situation.record));
    this.publishing.rolls = this.rooms.current(this.situation.state).own?.rolls ?? [];
    this.situation.isStorageRead = true;
    this.viewStore.refresh();
    this.attendance.schedulePass();
  }

  /** The table is live for as long as anything attends it. Returns the function that ends this attendance. */
  attend(): () => void {
    return this.attendance.attend();
  }

  /** While a tray shows a result, the round waits, since it would end that result's offers. Returns the function that lets go. */
  holdRound(): () => void {
    this.reconciler.trayOpenedAt = { step: this.character.store.getState().latest?.id };
    return () => {
      this.reconciler.trayOpenedAt = null;
      this.attendance.schedulePass();
    };
  }

  /** Takes the seat from any other tab or device, and catches up with what that did at the table. */
  playHere(): void {
    this.reconciler.takeSeat();
    this.reconciler.run();
    this.viewStore.refresh();
    this.attendance.schedulePass();
  }

  /** Leaves any other table first. Table state that cannot be read is refused, and stays as it is. */
  join(invite: Invite, isOrganizer: boolean): void {
    this.moveTo({ invite, isOrganizer }, `${isOrganizer ? 'Started' : 'Joined'} ${invite.name}`);
  }

  leave(): void {
    const { at } = this.situation.state;
    if (at) this.moveTo(undefined, `Left ${at.invite.name}`);
  }

  /** Sends the GM a private message. `about` is the handout that it answers. */
  tellGm(text: string, about?: Handout): Plan {
    this.playHere();
    return this.answering.send(this.situation.seats, text, about);
  }

  /** Whether the GM may read the sheet. Turning that off also clears it from the GM's screen. */
  showSheet(showsSheet: boolean): void {
    this.playHere();
    editState(this.changeTable, (state) => withSheetShown(state, showsSheet));
  }

  /** Takes a card off the table until its phone publishes again, and frees its place at the relay. */
  putAway(id: string): void {
    const room = this.rooms.current(this.situation.state);
    const seat = room.peers.get(id)?.seat;
    if (!seat) return;
    room.dismiss(id, seat.version);
    this.publishers.of(room)?.free(seat);
    if (room.seated.length === 0) this.setLinked(false);
    this.heard();
  }

  /** The seat for a code or a link to one teammate, or with null to anyone. It rejects if the sheet is not stored. */
  async seatFor(teammate: string | null): Promise<Seat> {
    this.setLinked(true);
    this.playHere();
    await this.core.queue.flush();
    if (this.situation.isStorageRead) this.publishing.noteStored();
    const seat = this.publishing.seatForLink(
      this.situation.seats.others.find(({ id }) => id === teammate) ?? teammate,
    );
    await this.rooms.store();
    return seat;
  }

  /** Takes in a seat that came by a code or a link. Gives false if a later one has come already. */
  async take(seat: Seat): Promise<boolean> {
    const room = this.rooms.current(this.situation.state);
    const known = room.peers.get(seat.id)?.seat;
    if (known && isNewer(known.version, seat.version)) return false;
    room.take(withBoxOpened(seat, this.situation.state.secretKey), false, this.core.now());
    this.setLinked(true);
    this.playHere();
    await this.storeRooms();
    return true;
  }

  private moveTo(at: TableState['at'], title: string): void {
    const endAttendance = this.attend();
    this.playHere();
    this.changeTable((change) => {
      const { state, own } = change;
      return dequal(state.at?.invite, at?.invite)
        ? change.store(state)
        : change.store(withPlace(state, at, own.revision, this.situation.seats.seated), title);
    });
    this.situation.hasFollowedGm = false;
    this.publishing.rolls = [];
    this.playHere();
    // The invite of the table that was left is now only in its room, so store that for other tabs and the next start.
    void this.storeRooms();
    endAttendance();
  }

  private setLinked(isLinked: boolean): void {
    editState(this.changeTable, (state) =>
      isLinked === Boolean(state.isLinked) ? state : { ...state, isLinked },
    );
  }

  private heard(): void {
    this.rooms.isDirty = true;
    this.viewStore.refresh();
    this.attendance.schedulePass();
  }

  private pass(): void {
    if (this.holding.hasNewMove && this.situation.canChange) {
      this.holding.noteMove();
      this.reconciler.takeSeat();
      this.publishers.of(this.rooms.current(this.situation.state))?.insist();
    }
    this.reconciler.run();
    if (this.situation.isStorageRead) {
      const { isAttended, endedAt } = this.attendance;
      const isInSight = this.surroundings.isInSight();
      this.publishing.noteStored();
      this.publishing.publish(this.situation.state, {
        isHolder: this.situation.holder === 'this page',
        isAttended,
        endedAt,
        isInSight,
      });
      const { gm, isLive } = this.situation.seats;
      if (isAttended)
        this.pictures.run(this.situation.holder === 'this page' && this.situation.canChange, [
          gm?.uploaded,
          isLive,
        ]);
    }
    this.viewStore.refresh();
  }

  private async storeRooms(): Promise<void> {
    if (!this.situation.isStorageRead || this.situation.holder === 'unreadable' || !this.holding.isFirstTab)
      return;
    const hasCards = await this.rooms.store();
    if (hasCards && !this.attendance.isAttended) this.core.announce(`teammates of ${this.character.id}`);
  }
}
