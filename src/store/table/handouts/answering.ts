import { DESCRIPTION_LENGTH } from '../../../rules/core/sheet/fields';
import type { Handout } from '../../../rules/core/sheet/handout';
import { newId } from '../../../storage/records';
import { handoutRequest, hasReceived } from '../../../table/handouts/deliver';
import { HANDOUT, isHandout, keyFrom, type HandoutTerms } from '../../../table/handouts/terms';
import type { Seats } from '../../../table/input';
import { isUnanswered } from '../../../table/requests/request';
import { tableStateOf, withRequest } from '../../../table/state';
import { refusal, type Plan } from '../../open/history';
import type { OpenCharacter } from '../../open/open-character';
import type { ChangeTable } from '../table-change';
import { answersWith, MOST_RESENT } from './for-gm';
import { writeNote } from './handout-notes';

function termsOf(key: string, text: string, about: Handout | undefined): HandoutTerms {
  const { title = '', mission } = about ?? {};
  return { kind: HANDOUT, key, title, text, isAnswer: true, isPrivate: true, ...(mission && { mission }) };
}

/** A player's private messages to the GM. */
export class Answering {
  /** By a message's key, the GM's visit in which it was last sent again. */
  private readonly resentIn = new Map<string, string>();
  private readonly character: OpenCharacter;
  private readonly changeTable: ChangeTable;

  constructor(character: OpenCharacter, changeTable: ChangeTable) {
    this.character = character;
    this.changeTable = changeTable;
  }

  /** Sends a message, and keeps a copy of it. `about` is the handout that it answers. */
  send({ gm }: Seats, text: string, about?: Handout): Plan {
    const terms = termsOf(keyFrom(newId()), text.trim(), about);
    const done = this.changeTable((change) => {
      if (!gm) return refusal('There is no GM at this table to tell.');
      if (!terms.text) return refusal('Write something first.');
      if (terms.text.length > DESCRIPTION_LENGTH)
        return refusal('That is too long to send. Shorten it first.');
      return change.store(withRequest(change.state, handoutRequest(change.state, change.own, gm, terms)));
    });
    const { record } = this.character.store.getState().timeline;
    const state = tableStateOf(record);
    if (done.kind === 'change' && state && gm)
      writeNote(this.character, terms, { from: record.summary.name, otherSeat: gm.id }, state);
    return done;
  }

  /**
   * Sends again the oldest message that the GM's screen does not list, as after a restore, on its second device or at its
   * next table. They go one at a time, and once in a visit, so no fault can fill the seat or make this go on for ever.
   */
  resend({ gm, isLive, contact }: Seats): void {
    if (!gm || !isLive || contact === 'stored') return;
    const note = answersWith(this.character.notes.getState().datedNotes, gm.id)
      .slice(-MOST_RESENT)
      .find(({ id }) => !hasReceived(gm, id) && this.resentIn.get(id) !== gm.visit);
    const state = tableStateOf(this.character.store.getState().timeline.record);
    if (!note || state?.requests.some((each) => isHandout(each) && isUnanswered(each) && each.to === gm.id))
      return;
    const terms = termsOf(note.id, note.text, note.handout);
    const done = this.changeTable(
      (change) =>
        change.store(withRequest(change.state, handoutRequest(change.state, change.own, gm, terms))),
      true,
    );
    if (done.kind === 'change') this.resentIn.set(note.id, gm.visit);
  }
}
