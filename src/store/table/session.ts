import { dequal } from 'dequal/lite';
import { createStore, type StoreApi } from 'zustand';
import type { TableRules } from '../../rules/core/table/rules';
import type { CharacterRecord } from '../../storage/records';
import { rollsOf } from '../../table/feed';
import type { Seats } from '../../table/input';
import { gameOf, ownSeat, sharedVitals } from '../../table/own-seat';
import { forLink } from '../../table/protocol/by-link';
import type { Invite } from '../../table/protocol/invite';
import { isNewer, type Roll, type Seat } from '../../table/protocol/seat';
import { reconcile } from '../../table/reconcile';
import { emptyTableState, tableStateOf, withPlace, type TableState } from '../../table/state';
import type { Connect } from '../../table/transport/connection';
import { viewOf, type Holder, type TableView } from '../../table/view';
import type { Core } from '../core';
import type { OpenCharacter } from '../open/open-character';
import { askBack } from './ask-back';
import { catchUp } from './catch-up';
import { Publishers } from './publishers';
import { requestActions, type RequestActions } from './request-actions';
import { Rooms } from './rooms';
import { SeatHolding } from './seat-holding';
import { squadActions, type SquadActions } from './squad-actions';
import { editState, tableChanger, type ChangeTable } from './table-change';

/** What a session needs of the page around it. */
export interface Surroundings {
  connect: Connect;
  /** Runs `work` once the screen has had its turn. */
  soon(work: () => void): void;
  isInSight(): boolean;
  /** Calls `tick` every few seconds, and `sightChanged` as the page goes out of sight or comes back. Returns the function that stops that. */
  watch(tick: () => void, sightChanged: () => void): () => void;
}

/** How long a closed sheet goes on trying to tell a table that it has left. */
const FAREWELL_MS = 15_000;

/** One open character's connection to its table: it subscribes, reconciles, commits and publishes. The sheet never waits for it. */
export class TableSession {
  readonly view: StoreApi<TableView>;
  readonly rules: TableRules;
  readonly requests: RequestActions;
  readonly squad: SquadActions | undefined;
  private readonly core: Core;
  private readonly character: OpenCharacter;
  private readonly surroundings: Surroundings;
  private readonly holding: SeatHolding;
  private readonly rooms: Rooms;
  private readonly publishers: Publishers;
  private readonly changeTable: ChangeTable;
  /** `reading`: the sheet is the last copy, which may be out of date, so the table is told nothing from it. */
  private storage: 'reading' | 'read' = 'reading';
  /** The table state that was last seen to be on disk. */
  private stored: TableState | null = null;
  private rolls: Roll[] = [];
  private attending = 0;
  private unattendedAt = 0;
  private stopWatching: (() => void) | null = null;
  private isPassPending = false;
  private hasFollowedGm = false;
  /** The latest step when the tray that is open was opened. */
  private trayOpenedAt: { step?: string } | null = null;

  constructor(core: Core, character: OpenCharacter, rules: TableRules, surroundings: Surroundings) {
    this.core = core;
    this.character = character;
    this.rules = rules;
    this.surroundings = surroundings;
    this.rooms = new Rooms(core, character.id);
    this.publishers = new Publishers(surroundings.connect, {
      now: core.now,
      opened: () => {
        if (this.holding.hasRecentUnheardMove) this.takeSeat();
        this.schedule();
      },
      echoed: ({ presence }) => {
        this.holding.noteHeard();
        if (presence === 'left') this.heard();
      },
      changed: () => this.heard(),
    });
    this.changeTable = tableChanger(character, rules);
    this.holding = new SeatHolding(core, character, this.rooms, this.changeTable);
    // The seat is taken first, so that nothing is given which another device has given already.
    const asPlayer: ChangeTable = (make) => (this.playHere(), this.changeTable(make));
    this.requests = requestActions(asPlayer);
    this.squad = rules.shared && squadActions(character.id, rules.shared, asPlayer);
    this.view = createStore(() => this.makeView());
  }

  get invite(): Invite | undefined {
    return this.state.at?.invite;
  }

  /** Starts from the seats that storage had. Until then the session keeps away from the table. */
  begin(storedRooms: unknown): void {
    this.rooms.restore(storedRooms, tableStateOf(this.record));
    this.rolls = this.rooms.current(this.state).own?.rolls ?? [];
    this.storage = 'read';
    this.show();
    this.schedule();
  }

  /** The table is live for as long as anything attends it. Returns the function that ends this attendance. */
  attend(): () => void {
    this.attending += 1;
    if (!this.stopWatching) this.watch();
    return () => {
      this.attending -= 1;
      this.unattendedAt = this.core.now();
      // One screen often hands over to another before the next pass.
      this.schedule();
    };
  }

  /** While a tray shows a result, the round waits, since it would end that result's offers. Returns the function that lets go. */
  holdRound(): () => void {
    this.trayOpenedAt = { step: this.character.store.getState().latest?.id };
    return () => {
      this.trayOpenedAt = null;
      this.schedule();
    };
  }

  /** Takes the seat from any other tab or device, and catches up with what that did at the table. */
  playHere(): void {
    this.takeSeat();
    this.reconcile();
    this.show();
    this.schedule();
  }

  /** Leaves any other table first. Table state that cannot be read is refused, and stays as it is. */
  join(invite: Invite, isOrganizer: boolean): void {
    this.moveTo({ invite, isOrganizer }, `${isOrganizer ? 'Started' : 'Joined'} ${invite.name}`);
  }

  leave(): void {
    if (this.invite) this.moveTo(undefined, `Left ${this.invite.name}`);
  }

  /** Takes a card off the table until its phone publishes again, and frees its place at the relay. */
  putAway(id: string): void {
    const room = this.rooms.current(this.state);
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
    this.noteStored();
    const { stored: state, record, rules } = this;
    if (!state?.holder || this.character.safety.getState().unsaved)
      throw new Error('The sheet is not stored.');
    const room = this.rooms.current(state);
    const seat = room.nextSeat(
      ownSeat({ record, rules, state }, room, [], 'away'),
      state.holder,
      'link',
      this.core.now(),
    );
    await this.rooms.store();
    return forLink(
      seat,
      this.seats.others.find(({ id }) => id === teammate) ?? teammate,
      state.shared?.agreed,
    );
  }

  /** Takes in a seat that came by a code or a link. Gives false if a later one has come already. */
  async take(seat: Seat): Promise<boolean> {
    const room = this.rooms.current(this.state);
    const known = room.peers.get(seat.id)?.seat;
    if (known && isNewer(known.version, seat.version)) return false;
    room.take(seat, false, this.core.now());
    this.setLinked(true);
    this.playHere();
    await this.storeRooms();
    return true;
  }

  private get record(): CharacterRecord {
    return this.character.store.getState().timeline.record;
  }

  private get state(): TableState {
    return tableStateOf(this.record) ?? emptyTableState(this.character.id, this.record.revision);
  }

  private get seats(): Seats {
    return this.rooms.seats(
      this.state,
      gameOf({ record: this.record, rules: this.rules }),
      this.hasFollowedGm,
    );
  }

  private get holder(): Holder {
    const state = tableStateOf(this.record);
    if (!state) return 'unreadable';
    if (!state.activeFor && !this.publishers.of(this.rooms.left(state).at(-1))) return 'this page';
    return this.holding.holderOf(state);
  }

  private get canChange(): boolean {
    return this.storage === 'read' && !this.character.safety.getState().problem;
  }

  private moveTo(at: TableState['at'], title: string): void {
    const endAttendance = this.attend();
    this.playHere();
    this.changeTable((change) => {
      const { state, own } = change;
      return dequal(state.at?.invite, at?.invite)
        ? change.store(state)
        : change.store(withPlace(state, at, own.revision), title);
    });
    this.hasFollowedGm = false;
    this.rolls = [];
    this.playHere();
    endAttendance();
  }

  private setLinked(isLinked: boolean): void {
    editState(this.changeTable, (state) =>
      isLinked === Boolean(state.isLinked) ? state : { ...state, isLinked },
    );
  }

  private takeSeat(): void {
    if (!this.canChange) return;
    if (this.holder !== 'this page') this.hasFollowedGm = false;
    this.holding.take(this.state);
  }

  private watch(): void {
    const { store, safety } = this.character;
    const { surroundings } = this;
    const stops = [
      store.subscribe((now, before) => {
        if (now.notice?.heldBy && now.notice !== before.notice)
          askBack(this.character, this.requests, this.view.getState().outbox, now.notice.heldBy);
        if (now.timeline.record.table !== before.timeline.record.table) this.show();
        if (now.timeline !== before.timeline) this.schedule();
      }),
      safety.subscribe((now, before) => {
        if ((before.unsaved && !now.unsaved) || this.holder !== this.view.getState().holder) this.schedule();
      }),
      surroundings.watch(
        () => {
          this.pass();
          if (this.rooms.isDirty) void this.storeRooms();
        },
        () => {
          // A phone that slept may hold a connection that is long dead.
          if (surroundings.isInSight()) this.publishers.connectTo([], {});
          if (surroundings.isInSight()) this.holding.becomeFirstTab();
          this.pass();
          if (!surroundings.isInSight()) void this.storeRooms();
        },
      ),
    ];
    this.stopWatching = () => stops.forEach((stop) => stop());
    if (surroundings.isInSight()) this.holding.becomeFirstTab();
    this.pass();
  }

  private heard(): void {
    this.rooms.isDirty = true;
    this.show();
    this.schedule();
  }

  private schedule(): void {
    if (this.isPassPending) return;
    this.isPassPending = true;
    this.surroundings.soon(() => {
      this.isPassPending = false;
      this.pass();
    });
  }

  private reconcile(): void {
    if (!this.canChange || !this.state.activeFor) return;
    this.holding.holdIfFree();
    const { trayOpenedAt } = this;
    const isShowingResult =
      trayOpenedAt !== null && trayOpenedAt.step !== this.character.store.getState().latest?.id;
    if (this.holder !== 'this page') return;
    const { seats } = this;
    catchUp(this.character, this.changeTable, ({ state, own, timeline }) =>
      this.holding.isFirstTab
        ? reconcile(state, { ...own, isShowingResult }, timeline.steps, seats)
        : { state, effects: [] },
    );
    this.hasFollowedGm ||=
      seats.contact === 'heard' && (!seats.gm?.round || seats.gm.round.fight === this.state.followed?.fight);
  }

  private noteStored(): void {
    if (this.canChange && !this.character.safety.getState().unsaved) this.stored = tableStateOf(this.record);
  }

  private pass(): void {
    if (!this.stopWatching) return;
    if (this.holding.hasNewMove && this.canChange) {
      this.holding.noteMove();
      this.takeSeat();
      this.publishers.of(this.rooms.current(this.state))?.insist();
    }
    this.reconcile();
    this.noteStored();
    if (this.storage === 'read') this.publish();
    this.show();
    const isSaving = this.character.safety.getState().unsaved && !this.core.status.getState().problem;
    if (this.attending === 0 && this.publishers.isEmpty && !isSaving) {
      this.stopWatching();
      this.stopWatching = null;
      void this.storeRooms();
    }
  }

  private publish(): void {
    const { record, rules, stored, state, publishers } = this;
    const current = this.rooms.current(state);
    const isAttended = this.attending > 0;
    const isHeld = this.holder === 'this page';
    const isLingering = isAttended || Math.abs(this.core.now() - this.unattendedAt) < FAREWELL_MS;
    const left =
      isHeld && isLingering
        ? this.rooms.left(state).filter((room) => publishers.hasBusinessIn(room, state))
        : [];
    publishers.connectTo(isAttended || publishers.of(current) ? [current, ...left] : left, state);

    // A seat goes out only once the disk agrees on the table and the claim, so that a farewell has its last answers.
    if (isHeld && stored && dequal([stored.at, stored.holder], [state.at, state.holder])) {
      const { steps } = this.character.store.getState().timeline;
      const vitals = sharedVitals({ record, rules });
      if (state.at)
        this.rolls = rollsOf({
          steps,
          since: state.since,
          vitals,
          before: this.rolls,
          others: current.seats,
        });
      const source = { record, rules, state: stored };
      const presence = isAttended && this.surroundings.isInSight() ? 'here' : 'away';
      publishers.publish(current, ownSeat(source, current, this.rolls, presence), source);
    }
    if (!isAttended) publishers.connectTo(left, state);
  }

  private makeView(): TableView {
    const { state, record, rules, rolls, holder } = this;
    const room = this.rooms.current(state);
    const publisher = this.publishers.of(room);
    return viewOf(state, this.seats, {
      record,
      rules,
      rolls,
      holder,
      seated: room.seated,
      organizerHasLeft: room.seats.some(({ isOrganizer, presence }) => isOrganizer && presence === 'left'),
      left: this.rooms.left(state).at(-1)?.place ?? null,
      connection: this.storage === 'read' ? (publisher?.state ?? 'connecting') : 'no storage',
      hasHeardNewer: publisher?.hasHeardNewer ?? false,
      heldBack: publisher?.fitted.heldBack ?? [],
      isSquadLeftOut: publisher?.fitted.isSquadLeftOut ?? false,
      now: this.core.now(),
    });
  }

  /** Only the parts of the view that have changed are set, so only their panels are drawn again. */
  private show(): void {
    const before: Record<string, unknown> = { ...this.view.getState() };
    const changed = Object.entries(this.makeView()).filter(([key, value]) => !dequal(value, before[key]));
    if (changed.length > 0) this.view.setState(Object.fromEntries(changed));
  }

  private async storeRooms(): Promise<void> {
    if (this.storage !== 'read' || this.holder === 'unreadable' || !this.holding.isFirstTab) return;
    const hasCards = await this.rooms.store();
    if (hasCards && this.attending === 0) this.core.announce(`teammates of ${this.character.id}`);
  }
}
