import './look.css';
import { beamSaber } from '../../rules/beam-saber/game';
import type { Sheet } from '../../rules/beam-saber/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const beamSaberModule: GameModule<Sheet> = {
  game: beamSaber,
  Screen,
  printout: () => import('../../rules/beam-saber/text/printout'),
};
