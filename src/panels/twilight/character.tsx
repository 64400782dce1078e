import type { ReactNode } from 'react';
import { readCounter } from '../../rules/twilight/by-hand';
import { twilight } from '../../rules/twilight/game';
import type { Command } from '../../rules/twilight/game';
import type { Sheet } from '../../rules/twilight/sheet';
import { LETTERS, type Rating } from '../../rules/twilight/tables';
import type { SheetState } from '../../store/open/sheet-store';
import { useGameState } from '../common/session';
import { sheetCounter } from '../common/sheet-counter';

export function useCharacter(): SheetState<Sheet, Command> {
  return useGameState(twilight);
}

export const SheetCounter = sheetCounter(twilight, readCounter);

export function RatingCounters({ ratings }: { ratings: readonly Rating[] }): ReactNode {
  const { sheet } = useCharacter();
  return ratings.map((rating) => (
    <SheetCounter key={rating} counter={rating} text={LETTERS[sheet.ratings[rating]]} />
  ));
}
