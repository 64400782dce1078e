import { psiops } from '../../rules/psiops/game';
import type { Sheet } from '../../rules/psiops/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const psiopsModule: GameModule<Sheet> = {
  game: psiops,
  Screen,
  printout: () => import('../../rules/psiops/text/printout'),
};
