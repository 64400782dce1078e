import type { ComponentType, ReactNode } from 'react';
import { entryLine, type Entry } from '../../../rules/core/entries';
import type { Command, Game } from '../../../rules/core/game';
import type { Bind } from '../../../ui/form';
import { useGameState } from '../session';

export interface FormProps<T> {
  entry: T;
  edit: (change: Partial<T>) => void;
  bind: Bind<T>;
}

interface Description<T> {
  list: string;
  title: string;
  /** As in "Add a weapon". */
  one: string;
  /** What a modifier can be put on. Without any, an entry has no modifier. */
  ratings?: readonly string[];
  noteLabel?: string;
  Form?: ComponentType<FormProps<T>>;
  /** Controls at the end of its row. */
  Actions?: ComponentType<FormProps<T>>;
  /** The tray that adds one, if a name is not enough. */
  adder?: ReactNode;
}

/** One of the lists that a player writes for themselves. */
export interface EntryKind<T extends Entry> extends Description<T> {
  useEntries(): readonly T[];
  useDetail(): (entry: T) => string;
}

interface Source<S, T> {
  entriesIn: (sheet: S) => readonly T[];
  figures: (entry: T, sheet: S) => (string | false | null)[];
}

export function entryKind<S, C extends Command, T extends Entry>(
  game: Game<S, C>,
  { entriesIn, figures, ...description }: Source<S, T> & Description<NoInfer<T>>,
): EntryKind<T> {
  return {
    ...description,
    useEntries: () => entriesIn(useGameState(game).sheet),
    useDetail() {
      const { sheet } = useGameState(game);
      return (entry) => entryLine(entry, () => figures(entry, sheet)).text;
    },
  };
}
