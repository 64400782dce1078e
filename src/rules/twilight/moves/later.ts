import { updateFromFile } from '../../core/engine/update-sheet';
import { attackMoves } from '../combat/attack';
import { explosionMoves } from '../combat/explosion';
import { grapplingMoves } from '../combat/grappling';
import { movementMoves } from '../combat/movement';
import { experienceMoves } from './experience';
import { harmMoves } from './harm';
import { taskMoves } from '../travel/shift-tasks';
import { dayMoves } from '../travel/day';

/** The first tab is drawn without these. */
export const laterMoves = {
  ...attackMoves,
  ...explosionMoves,
  ...grapplingMoves,
  ...movementMoves,
  ...experienceMoves,
  ...harmMoves,
  ...taskMoves,
  ...dayMoves,
  updateFromFile,
};
