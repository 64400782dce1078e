import './look.css';
import { sojourner } from '../../rules/sojourner/game';
import type { Sheet } from '../../rules/sojourner/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const sojournerModule: GameModule<Sheet> = {
  game: sojourner,
  Screen,
  printout: () => import('../../rules/sojourner/text/printout'),
};
