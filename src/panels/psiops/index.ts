import { psiops } from '../../rules/psiops/game';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const psiopsModule: GameModule = { game: psiops, Screen };
