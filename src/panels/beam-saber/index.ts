import './look.css';
import { beamSaber } from '../../rules/beam-saber/game';
import type { Sheet } from '../../rules/beam-saber/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const beamSaberModule: GameModule<Sheet> = {
  game: beamSaber,
  Screen,
  draftForms: async () => (await import('./draft-forms')).DRAFT_FORMS,
  printout: () => import('../../rules/beam-saber/text/printout'),
};
