import './look.css';
import { twilight } from '../../rules/twilight/game';
import type { Sheet } from '../../rules/twilight/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const twilightModule: GameModule<Sheet> = {
  game: twilight,
  Screen,
  draftForms: async () => (await import('./draft-forms')).DRAFT_FORMS,
  printout: () => import('../../rules/twilight/text/printout'),
};
