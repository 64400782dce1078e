import { actionMoves } from './rolls/action-roll';
import { attackMoves } from './rolls/attack';
import { defenceMoves } from './rolls/defence';
import { spendingMoves } from './rolls/spending';
import { toolMoves } from './rolls/table-tools';

/** Only a tray sends these, so start-up does without them. */
export const laterMoves = { ...actionMoves, ...attackMoves, ...defenceMoves, ...spendingMoves, ...toolMoves };
