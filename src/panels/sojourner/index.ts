import './look.css';
import { sojourner } from '../../rules/sojourner/game';
import type { Sheet } from '../../rules/sojourner/sheet';
import type { GameModule } from '../common/game-module';
import { Screen } from './Screen';

export const sojournerModule: GameModule<Sheet> = {
  game: sojourner,
  Screen,
  draftForms: async () => (await import('./draft-forms')).DRAFT_FORMS,
  printout: () => import('../../rules/sojourner/text/printout'),
};
