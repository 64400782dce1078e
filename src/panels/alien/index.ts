import './look.css';
import { alien } from '../../rules/alien/game';
import type { Sheet } from '../../rules/alien/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const alienModule: GameModule<Sheet> = {
  game: alien,
  Screen,
  draftForms: async () => (await import('./draft-forms')).DRAFT_FORMS,
  printout: () => import('../../rules/alien/text/printout'),
};
