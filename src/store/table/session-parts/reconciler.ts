import { reconcile } from '../../../table/reconcile';
import type { OpenCharacter } from '../../open/open-character';
import { catchUp } from '../catch-up';
import type { Answering } from '../handouts/answering';
import { keepHandouts } from '../handouts/handout-notes';
import type { SeatHolding } from '../seat-holding';
import type { ChangeTable } from '../table-change';
import type { Situation } from './situation';

/** Brings a character into agreement with its table, on the page that holds its seat. */
export class Reconciler {
  /** The latest step when the tray that is open was opened. */
  trayOpenedAt: { step?: string } | null = null;
  private readonly character: OpenCharacter;
  private readonly situation: Situation;
  private readonly holding: SeatHolding;
  private readonly changeTable: ChangeTable;
  private readonly answering: Answering;

  constructor(
    character: OpenCharacter,
    situation: Situation,
    holding: SeatHolding,
    changeTable: ChangeTable,
    answering: Answering,
  ) {
    this.character = character;
    this.situation = situation;
    this.holding = holding;
    this.changeTable = changeTable;
    this.answering = answering;
  }

  takeSeat(): void {
    const { situation } = this;
    if (!situation.canChange) return;
    if (situation.holder !== 'this page') situation.hasFollowedGm = false;
    this.holding.take(situation.state);
  }

  run(): void {
    const { character, situation, holding, changeTable, trayOpenedAt } = this;
    if (!situation.canChange || !situation.state.activeFor) return;
    holding.holdIfFree();
    const isShowingResult =
      trayOpenedAt !== null && trayOpenedAt.step !== character.store.getState().latest?.id;
    if (situation.holder !== 'this page') return;
    const { seats } = situation;
    catchUp(character, changeTable, ({ state, own, timeline }) =>
      holding.isFirstTab
        ? reconcile(state, { ...own, isShowingResult }, timeline.steps, seats)
        : { state, effects: [] },
    );
    if (holding.isFirstTab) {
      keepHandouts(character, changeTable);
      this.answering.resend(seats);
    }
    situation.hasFollowedGm ||=
      seats.contact === 'heard' &&
      (!seats.gm?.round || seats.gm.round.fight === situation.state.followed?.fight);
  }
}
