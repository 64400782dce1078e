import type { ComponentProps, ReactNode } from 'react';
import { readCounter, type Counter as CounterName } from '../../rules/alien/by-hand';
import { alien } from '../../rules/alien/game';
import type { Command } from '../../rules/alien/play';
import type { Sheet } from '../../rules/alien/sheet';
import type { SheetState } from '../../store/sheet-store';
import { Counter } from '../../ui/Counter';
import { useGameState } from '../common/session';

export function useCharacter(): SheetState<Sheet, Command> {
  return useGameState(alien);
}

/** A number on the sheet, set by hand. */
export function SheetCounter({
  counter,
  ...rest
}: { counter: CounterName } & Partial<ComponentProps<typeof Counter>>): ReactNode {
  const { sheet, dispatch } = useCharacter();
  return (
    <Counter
      {...readCounter(sheet, counter)}
      {...rest}
      label={counter}
      onStep={(by) => dispatch({ type: 'adjust', counter, by })}
    />
  );
}
