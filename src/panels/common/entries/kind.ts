import type { ComponentType, ReactNode } from 'react';
import type { Command, Game } from '../../../rules/core/engine/game';
import { entryDetail, type Entry } from '../../../rules/core/sheet/entries';
import type { Bind } from '../../../ui/controls/form';
import { bindGame } from '../bind-game';

export interface FormProps<T> {
  entry: T;
  edit: (change: Partial<T>) => void;
  bind: Bind<T>;
  /** The control for one of its texts. On a sheet, that sends one command when the player has finished typing. */
  textField: (key: keyof T & string, label: string) => ReactNode;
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
  /** The ways to start a new one, if there are several, each with the fields that it sets. */
  starts?: readonly { label: string; edit: object }[];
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
  const { useSheet } = bindGame(game);
  return {
    ...description,
    useEntries: () => entriesIn(useSheet().sheet),
    useDetail() {
      const { sheet } = useSheet();
      return (entry) => entryDetail(entry, figures(entry, sheet));
    },
  };
}

/** Makes the kinds of a game that keeps its lists at the top of the sheet, each entry able to modify a roll. */
export function entryKinds<List extends string, S extends Record<List, readonly Entry[]>, C extends Command>(
  game: Game<S, C>,
  figures: { [L in List]: (entry: NoInfer<S>[L][number]) => (string | false | null)[] },
  ratings: readonly string[],
): <L extends List>(
  list: L,
  title: string,
  one: string,
  Form?: ComponentType<FormProps<S[L][number]>>,
) => EntryKind<S[L][number]> {
  return (list, title, one, Form) =>
    entryKind(game, {
      list,
      title,
      one,
      Form,
      ratings,
      figures: figures[list],
      entriesIn: (sheet): readonly S[typeof list][number][] => sheet[list],
    });
}
