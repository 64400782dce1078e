import { psiops } from '../../rules/psiops/game';
import type { Command } from '../../rules/psiops/game';
import type { Sheet } from '../../rules/psiops/sheet';
import type { SheetState } from '../../store/open/sheet-store';
import { useGameState } from '../common/session';

export function useOperative(): SheetState<Sheet, Command> {
  return useGameState(psiops);
}
