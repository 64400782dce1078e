import { psiops } from '../../rules/psiops/game';
import type { Sheet } from '../../rules/psiops/sheet';
import type { GameModule } from '../common/game-module';
import { Later } from './later';
import { Screen } from './Screen';

export const psiopsModule: GameModule<Sheet> = {
  game: psiops,
  Screen,
  TryRoll: Later.TryRoll,
  draftForms: async () => (await import('./draft-forms')).DRAFT_FORMS,
  printout: () => import('../../rules/psiops/text/printout'),
};
