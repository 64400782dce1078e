import type { ComponentProps, ReactNode } from 'react';
import { readCounter, type Counter as CounterName } from '../../rules/twilight/by-hand';
import { twilight } from '../../rules/twilight/game';
import type { Command } from '../../rules/twilight/play';
import type { Sheet } from '../../rules/twilight/sheet';
import { LETTERS, type Rating } from '../../rules/twilight/tables';
import type { SheetState } from '../../store/sheet-store';
import { Counter } from '../../ui/Counter';
import { useGameState } from '../common/session';

export function useCharacter(): SheetState<Sheet, Command> {
  return useGameState(twilight);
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

export function RatingCounters({ ratings }: { ratings: readonly Rating[] }): ReactNode {
  const { sheet } = useCharacter();
  return ratings.map((rating) => (
    <SheetCounter key={rating} counter={rating} text={LETTERS[sheet.ratings[rating]]} />
  ));
}
