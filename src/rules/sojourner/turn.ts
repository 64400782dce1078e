import type { Turn as CoreTurn } from '../core/turn';
import type { Command } from './play';
import type { Sheet } from './sheet';

export type Turn = CoreTurn<Sheet, Command>;
