import { useMoves } from './use/use';

/** The first tab is drawn without these. */
export const laterMoves = { ...useMoves };
