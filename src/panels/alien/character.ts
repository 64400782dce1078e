import { readCounter } from '../../rules/alien/by-hand';
import { alien } from '../../rules/alien/game';
import type { Command } from '../../rules/alien/game';
import type { Sheet } from '../../rules/alien/sheet';
import type { SheetState } from '../../store/open/sheet-store';
import { useGameState } from '../common/session';
import { sheetCounter } from '../common/sheet-counter';

export function useCharacter(): SheetState<Sheet, Command> {
  return useGameState(alien);
}

export const SheetCounter = sheetCounter(alien, readCounter);
