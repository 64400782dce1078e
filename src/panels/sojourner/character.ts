import { readCounter } from '../../rules/sojourner/by-hand';
import { sojourner } from '../../rules/sojourner/game';
import type { Command } from '../../rules/sojourner/game';
import type { Sheet } from '../../rules/sojourner/sheet';
import type { SheetState } from '../../store/open/sheet-store';
import { useGameState } from '../common/session';
import { sheetCounter } from '../common/sheet-counter';

export function useCharacter(): SheetState<Sheet, Command> {
  return useGameState(sojourner);
}

export const SheetCounter = sheetCounter(sojourner, readCounter);
