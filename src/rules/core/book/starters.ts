import type { Dice } from '../dice/dice';
import type { Game } from '../engine/game';
import type { BookEntry, Fields } from './entries';
import type { BookKind } from './kind';

/** What Quick start takes from the book, in place of an example. */
export interface Starter {
  kind: BookKind;
  count?: number;
  fits(fields: Fields): boolean;
  /** Fields to set on the copy. */
  with?(fields: Fields): object;
}

/** A blank sheet with things drawn from the book, for Quick start to finish. It then adds no examples of those. */
export function withStarters(
  game: Game,
  starters: readonly Starter[],
  book: readonly BookEntry[],
  dice: Dice,
): unknown {
  let sheet = game.blank();
  for (const { kind, count = 1, fits, with: changes } of starters) {
    const choices = book.filter((entry) => entry.shelf === kind.id && fits(entry.fields));
    for (let drawn = 0; drawn < count && choices.length > 0;) {
      const [face = 1] = dice({ id: 'book', label: 'From your book', sides: choices.length, count: 1 }) ?? [];
      const [entry] = choices.splice(face - 1, 1);
      const copy = entry && kind.copyOf({ ...entry.fields, quantity: 1, ...changes?.(entry.fields) });
      const outcome = copy && game.play(sheet, copy.command(), dice);
      if (outcome?.kind !== 'played') continue;
      sheet = outcome.sheet;
      drawn += 1;
    }
  }
  return sheet;
}
