import { updateFromFile } from '../../core/engine/update-sheet';
import { attackMoves } from '../combat/attack';
import { experienceMoves } from './experience';
import { harmMoves } from './harm';
import { taskMoves } from '../travel/shift-tasks';
import { dayMoves } from '../travel/day';

/** The first tab is drawn without these. */
export const laterMoves = {
  ...attackMoves,
  ...experienceMoves,
  ...harmMoves,
  ...taskMoves,
  ...dayMoves,
  updateFromFile,
};
