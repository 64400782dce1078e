import type { ComponentProps, ComponentType, ReactNode } from 'react';
import type { Command, Game } from '../../rules/core/engine/game';
import type { AdjustOptions } from '../../rules/core/sheet/counters';
import { isStateOf, type SheetState } from '../../store/open/sheet-store';
import { Counter } from '../../ui/controls/Counter';
import { Prompt, type PromptProps } from './frame/Prompt';
import { useFinish } from './frame/use-trays';
import { useSheetState } from './open-character';

type CounterProps<Key> = { counter: Key } & Partial<ComponentProps<typeof Counter>>;

interface BoundGame<S, C extends Command, Key> {
  /** The open character, and the ways to change it. */
  useSheet(this: void): SheetState<S, C>;
  /** Dispatches a tray's last command, and closes the tray if it is played. */
  useFinish(this: void): (command: C) => boolean;
  /** The control for one of the game's counters. */
  SheetCounter: ComponentType<CounterProps<Key>>;
  Prompt: ComponentType<PromptProps<C>>;
}

/** The shared hooks and controls, typed so that they take only this game's commands. */
export function bindGame<S, C extends Command, Key extends string>(
  game: Game<S, C, Key>,
): BoundGame<S, C, Key> {
  function useSheet(): SheetState<S, C> {
    const state = useSheetState();
    if (!isStateOf(game, state)) throw new Error(`The open character is not of ${game.id}.`);
    return state;
  }

  function SheetCounter({ counter, ...rest }: CounterProps<Key>): ReactNode {
    const send: (command: Command & AdjustOptions) => unknown = useSheetState().dispatch;
    return (
      <Counter
        {...game.counter(useSheet().sheet, counter)}
        onStep={(by) => send({ type: 'adjust', counter, by })}
        {...rest}
      />
    );
  }

  return { useSheet, useFinish, SheetCounter, Prompt: Prompt<C> };
}
