import type { Moves } from '../../core/engine/moves';
import { ratingsFor, skillRoll, type RollOptions } from '../moves/skill-roll';
import { oweDeathSaves, requireAbleToAct } from '../moves/state';
import type { Sheet } from '../sheet';
import { actionMoves, hexesMoved, setOff } from './actions';

export const movementMoves = {
  /** Running or crawling with a Mobility roll for more ground. With no roll, each is a plain `act`. */
  hurry(turn, command: RollOptions & { name: 'Run' | 'Crawl' }) {
    const { name } = command;
    turn.title = name;
    requireAbleToAct(turn);
    setOff(turn, name);
    const { net } = skillRoll(turn, { ratings: ratingsFor('Mobility') }, command);
    turn.figure('Hexes moved', hexesMoved(name, net));
  },
  retreat(turn, command: RollOptions) {
    actionMoves.act(turn, { name: 'Retreat', speed: 'fast' });
    turn.note(
      skillRoll(turn, { ratings: ratingsFor('Mobility') }, command).net > 0
        ? 'You get away.'
        : 'You get away, but they have a free close attack, which you cannot block.',
    );
    oweDeathSaves(turn.sheet, 'shift');
  },
} satisfies Moves<Sheet>;
