import { updateFromFile } from '../../core/engine/update-sheet';
import { attackMoves } from './attack';
import { experienceMoves } from './experience';
import { harmMoves } from './harm/harm';
import { hazardMoves } from './harm/hazards';
import { stealthMoves } from './stealth';
import { timeMoves } from './time';

/** The first tab is drawn without these. */
export const laterMoves = {
  ...attackMoves,
  ...experienceMoves,
  ...harmMoves,
  ...hazardMoves,
  ...stealthMoves,
  ...timeMoves,
  updateFromFile,
};
