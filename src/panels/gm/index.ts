import { gm, type Sheet } from '../../rules/gm/game';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const gmModule: GameModule<Sheet> = {
  game: gm,
  Screen,
  printout: async () => ({ printout: () => ({ figures: [], sections: [] }) }),
};
