import { alien } from '../../rules/alien/game';
import type { Sheet } from '../../rules/alien/sheet';
import { alienPrintout } from '../../rules/alien/text/figures';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const alienModule: GameModule<Sheet> = {
  game: alien,
  Screen,
  printout: async (sheet) => alienPrintout(sheet),
};
