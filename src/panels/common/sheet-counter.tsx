import type { ComponentProps, ComponentType, ReactNode } from 'react';
import type { CounterReading } from '../../rules/core/counter';
import type { Command, Game } from '../../rules/core/game';
import { Counter } from '../../ui/Counter';
import { useGameState, useSheetState } from './session';

type Props<Name> = { counter: Name } & Partial<ComponentProps<typeof Counter>>;

/** Makes a game's control for a number on the sheet, which sends `adjust` commands. */
export function sheetCounter<S, C extends Command, Name extends string>(
  game: Game<S, C>,
  read: (sheet: S, counter: Name) => CounterReading,
): ComponentType<Props<Name>> {
  return function SheetCounter({ counter, ...rest }: Props<Name>): ReactNode {
    const { sheet } = useGameState(game);
    const send: (command: Command & { counter: Name; by: number }) => unknown = useSheetState().dispatch;
    return (
      <Counter
        {...read(sheet, counter)}
        label={counter}
        onStep={(by) => send({ type: 'adjust', counter, by })}
        {...rest}
      />
    );
  };
}
