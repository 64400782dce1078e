import { noteCompany, SESSION_END, type Closing } from '../../core/career/career';
import type { Moves } from '../../core/engine/moves';
import type { Sheet } from '../sheet';

export const sessionMoves = {
  /** The rules give nothing for it. It only closes the session in the record. */
  endSession(turn, closing: Closing) {
    turn.title = SESSION_END;
    noteCompany(turn, closing);
    turn.note('The session is on your record.');
  },
} satisfies Moves<Sheet>;
