import { dequal } from 'dequal/lite';
import { createStore, type StoreApi } from 'zustand';
import type { TableRules } from '../../rules/core/table/rules';
import { forLink } from '../../table/protocol/by-link';
import type { Witnesses } from '../../table/requests/answers';
import { rollsOf } from '../../table/feed';
import type { Invite } from '../../table/protocol/invite';
import { sharedToTell } from '../../table/squad/merge';
import type { Dial } from '../../table/transport/connection';
import { Room } from '../../table/protocol/room';
import { MOST_DEALS, type Roll, type Seat } from '../../table/protocol/seat';
import type { TableState } from '../../table/state';
import type { Core } from '../core';
import type { OpenCharacter } from '../open/open-character';
import { NOTHING_TO_DO, perform, seatingNow, tell } from './changes';
import { Requests } from './requests';
import { SharedPart } from './shared-squad';
import { Speaker, type Content } from './publisher';
import { settle } from './settling';
import { storeRoom } from './stored-room';
import { showChanges, viewOf, type TableView } from './view';
import { followRound } from './following';

/** What a sitting needs of the page around it. */
export interface Surroundings {
  dial: Dial;
  /** Runs `work` once the screen has had its turn. */
  soon(work: () => void): void;
  /** Calls `tick` every few seconds, and `seen` as the page goes out of sight or comes back. Returns the function that stops that. */
  watch(tick: () => void, seen: (inSight: boolean) => void): () => void;
}

/** One open character at its table. The sheet never waits for it. */
export class TableSession {
  readonly state: StoreApi<TableView>;
  readonly rules: TableRules;
  readonly requests: Requests;
  readonly shared: SharedPart | undefined;
  private readonly core: Core;
  private readonly character: OpenCharacter;
  private readonly surroundings: Surroundings;
  private readonly room: Room;
  private readonly speaker: Speaker;
  /** The character's own seats that this page did not make. */
  private former: Seat[] = [];
  /** Only what is on disk is told, so that a phone that dies has promised nothing that it then forgets. */
  private stored: TableState | null = null;
  private rolls: Roll[];
  private attending = 0;
  private stopWatching: (() => void) | null = null;
  private inSight = true;
  /** Of the table that it is connected to, which it may have just left. */
  private isHost = false;
  private isPending = false;
  private isDirty = false;
  /** Storage has yet to be read. The last copy may be out of date, so the table is told nothing from it. */
  private isEarly = false;
  /** The latest step when the tray that is open was opened. */
  private heldAt: { step?: string } | null = null;

  constructor(
    core: Core,
    character: OpenCharacter,
    rules: TableRules,
    seen: unknown,
    surroundings: Surroundings,
  ) {
    this.core = core;
    this.character = character;
    this.rules = rules;
    this.surroundings = surroundings;
    this.room = new Room(character.id, seen);
    this.rolls = this.room.own?.rolls ?? [];
    this.speaker = new Speaker(this.room, {
      now: core.now,
      content: () => this.content(),
      heard: (seat) => this.heard(seat),
    });
    this.requests = new Requests(character, rules, () => this.witnesses);
    this.shared =
      rules.shared &&
      new SharedPart(character, rules.shared, () => [...this.witnesses.others, ...this.former]);
    this.state = createStore(() => this.view());
  }

  /** Keeps away from the table until the stored seats come. */
  async holdFor(seen: Promise<unknown>): Promise<void> {
    this.isEarly = true;
    this.show();
    this.room.restore(await seen);
    this.isEarly = false;
    this.heard(this.room.own ?? undefined);
  }

  /** The table is live for as long as anything attends it. Returns the function that ends this one's part. */
  attend(): () => void {
    if (this.attending++ === 0) this.start();
    return () => {
      this.attending -= 1;
      // One screen often hands over to another.
      this.surroundings.soon(() => this.attending === 0 && this.stop());
    };
  }

  /** While a tray shows a result, the table's round waits, since it would end that result's offers. Returns the function that lets go. */
  hold(): () => void {
    this.heldAt = { step: this.character.store.getState().latest?.id };
    return () => {
      this.heldAt = null;
      this.schedule();
    };
  }

  join(invite: Invite, isHost: boolean): void {
    perform(this.character, (change) => {
      const { seating, timeline } = change;
      if (dequal(seating.at?.invite, invite)) return change.book(seating);
      const at = { invite, isHost, since: timeline.record.revision };
      return change.book(
        { ...seating, at, left: undefined },
        `${isHost ? 'Started' : 'Joined'} ${invite.name}`,
      );
    });
  }

  leave(): void {
    // Their senders could no longer withdraw them.
    for (const deal of seatingNow(this.character).deals)
      if (deal.state === 'open') this.requests.decline(deal);
    perform(this.character, (change) => {
      const { at, isLinked: _isLinked, ...seating } = change.seating;
      return at ? change.book({ ...seating, left: at }, `Left ${at.invite.name}`) : NOTHING_TO_DO;
    });
  }

  /** Takes a card off the table until its phone speaks again. */
  dismiss(id: string): void {
    this.room.dismiss(id, this.room.seen[id] ?? 0);
    this.speaker.free(id);
    this.isDirty = true;
    this.heard();
    if (this.state.getState().seated.length === 0) this.setLinked(false);
  }

  /** The seat for a code or a link. It rejects if the sheet is not stored. */
  async seatFor(teammate: string | null, request?: string): Promise<Seat> {
    this.settle();
    await this.core.queue.flush();
    this.noteStored();
    if (this.isEarly || this.character.safety.getState().unsaved) throw new Error('The sheet is not stored.');
    const seat = this.speaker.seatOf(this.content());
    await this.keep();
    const reader = { id: teammate, request, seat: this.room.peers.get(teammate ?? '')?.seat };
    return forLink(seat, reader, this.shared?.current?.agreed);
  }

  /** Takes in a seat that came by a code or a link. Gives false if a later one has come already. */
  async take(seat: Seat): Promise<boolean> {
    this.room.moveTo(seatingNow(this.character).at?.invite.secret ?? null);
    const known = this.room.peers.get(seat.id)?.seat;
    if (!this.room.take(seat, false, this.core.now()) && known?.sequence !== seat.sequence) return false;
    for (const deal of seat.deals) if (deal.to === null && deal.state === 'sent') this.requests.claim(deal);
    this.setLinked(true);
    this.heard(seat);
    this.settle();
    await this.keep();
    return true;
  }

  private setLinked(isLinked: boolean): void {
    perform(
      this.character,
      (change) =>
        isLinked === Boolean(change.seating.isLinked)
          ? NOTHING_TO_DO
          : change.book({ ...change.seating, isLinked }),
      true,
    );
  }

  private get witnesses(): Witnesses {
    const { played } = this;
    return {
      others: this.room.seats.filter(({ game, board }) => (board?.game ?? game) === played),
      former: this.former,
    };
  }

  /** The id of the game that it plays, or runs. */
  private get played(): string {
    const { game, store } = this.character;
    return this.rules.board?.(store.getState().sheet).game ?? game.id;
  }

  /** Of two GM's screens, every phone takes the same. */
  private get gm(): Seat | undefined {
    const screens = this.room.seats.filter(
      (seat) => seat.board?.game === this.character.game.id && this.room.isSeated(seat),
    );
    return screens.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
  }

  private start(): void {
    if (this.stopWatching) return;
    const { store, safety } = this.character;
    if (this.room.own) this.former = [this.room.own];
    const stops = [
      store.subscribe((now, before) => {
        if (now.notice?.heldBy && now.notice !== before.notice) this.askBack(now.notice.heldBy);
        if (now.timeline !== before.timeline) this.schedule();
      }),
      safety.subscribe((now, before) => before.unsaved && !now.unsaved && this.schedule()),
      this.surroundings.watch(
        () => {
          this.pass();
          if (this.isDirty) void this.keep();
        },
        (inSight) => {
          this.inSight = inSight;
          // A phone that slept may hold a connection that is long dead.
          if (inSight) this.speaker.connect(this.surroundings.dial, undefined, 'here');
          this.pass();
          if (!inSight) void this.keep();
        },
      ),
    ];
    this.stopWatching = () => stops.forEach((stop) => stop());
    this.pass();
  }

  private stop(): void {
    this.stopWatching?.();
    this.stopWatching = null;
    this.speaker.connect(this.surroundings.dial, undefined, seatingNow(this.character).at ? 'away' : 'left');
    void this.keep();
  }

  /** Undo cannot take a gift off another phone, so it asks. */
  private askBack(id: string): void {
    const deal = seatingNow(this.character).deals.find(
      (each) => each.id === id && each.from === this.character.id,
    );
    if (deal?.state === 'sent') this.requests.withdraw(deal, true);
    if (deal?.state === 'taken')
      tell(this.character, `${deal.toName} has accepted it, so ask them to give it back.`);
    else if (deal) tell(this.character, `It comes back once ${deal.toName}’s phone answers.`);
  }

  private heard(seat?: Seat): void {
    if (seat?.id === this.character.id) {
      this.former = [...this.former.slice(-3), seat];
      if (seat === this.room.own) this.rolls = seat.rolls;
    }
    this.isDirty ||= seat !== undefined;
    this.show();
    this.schedule();
  }

  private schedule(): void {
    if (this.isPending) return;
    this.isPending = true;
    this.surroundings.soon(() => {
      this.isPending = false;
      this.pass();
    });
  }

  private settle(): void {
    if (this.isEarly || this.character.safety.getState().problem) return;
    const { character, rules, requests, shared, witnesses, gm, heldAt } = this;
    shared?.keepInStep();
    settle({ character, rules, requests, shared, witnesses, gm });
    if (gm && (!heldAt || heldAt.step === character.store.getState().latest?.id)) followRound(character, gm);
  }

  private noteStored(): void {
    const { unsaved, problem } = this.character.safety.getState();
    if (!unsaved && !problem && !this.isEarly) this.stored = seatingNow(this.character);
  }

  private pass(): void {
    if (!this.stopWatching) return;
    if (this.isEarly) return this.show();
    const invite = seatingNow(this.character).at?.invite;
    const secret = invite?.secret ?? null;
    this.settle();
    this.noteStored();
    if (secret !== this.room.secret) {
      // Its last word has to have its last answers.
      if (
        this.character.safety.getState().unsaved &&
        this.room.secret &&
        !this.core.status.getState().problem
      )
        return;
      this.speaker.connect(this.surroundings.dial, undefined, 'left');
      this.room.moveTo(secret);
      this.rolls = [];
    }
    this.isHost = seatingNow(this.character).at?.isHost ?? false;
    this.speaker.connect(this.surroundings.dial, invite);
    this.rolls = this.rollsNow();
    this.speaker.speak();
    this.show();
  }

  private rollsNow(): Roll[] {
    const { steps, record } = this.character.store.getState().timeline;
    const since = seatingNow(this.character).at?.since ?? Infinity;
    return rollsOf({
      steps,
      vitals: record.summary.vitals.map(({ label }) => label),
      isNew: ({ revision }) => revision > (since > record.revision && since !== Infinity ? 0 : since),
      before: this.rolls,
      others: this.room.seats,
    });
  }

  private content(): Content & Pick<Seat, 'updatedAt'> {
    const { id, game, sheet, summary, updatedAt } = this.character.store.getState().timeline.record;
    const { deals = [], shared } = this.stored ?? {};
    const { isHost } = this;
    const isShared = shared && shared.agreed.id === this.shared?.current?.agreed.id;
    return {
      id,
      game,
      updatedAt,
      card: summary,
      brief: this.rules.brief?.(sheet),
      board: this.rules.board?.(sheet),
      ...(isHost && { isHost }),
      presence: this.inSight ? 'here' : 'away',
      rolls: this.rolls,
      deals: deals.slice(-MOST_DEALS),
      ...(isShared && { shared: sharedToTell(shared, id, this.room.seats) }),
    };
  }

  private view(): TableView {
    const { id, summary } = this.character.store.getState().timeline.record;
    const { room, speaker, shared, gm, rolls } = this;
    const view = viewOf({
      room,
      speaker,
      shared,
      gm,
      own: { id, card: summary, rolls },
      now: this.core.now(),
    });
    return this.isEarly ? { ...view, line: 'no storage' } : view;
  }

  private show(): void {
    showChanges(this.state, this.view());
  }

  /** If storing fails, the table tells the seats again. */
  private async keep(): Promise<void> {
    if (this.isEarly) return;
    this.isDirty = false;
    try {
      const hasCards = await storeRoom(this.core, this.character.id, this.room);
      if (hasCards && !this.stopWatching) this.core.announce(`teammates of ${this.character.id}`);
    } catch {
      this.isDirty = true;
    }
  }
}
