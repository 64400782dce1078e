import { bandOf, isTyped, type Foe, type PlaceInOrder } from '../core/gm/sheet';

/** Matches a name as whole words, in any case and with a plural ending. Scripts with no case may have no spaces either. */
function patternOf(name: string): RegExp {
  const words = name.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(/\s+/g, '\\s+');
  return new RegExp(`(?<![\\p{Cased}\\d])${words}(?:e?s)?(?![\\p{Cased}\\d])`, 'giu');
}

export function mentions(text: string, name: string): boolean {
  // The plain search spares compiling a pattern for each of sixty foes on every move.
  const [first = ''] = name.toLowerCase().split(/\s/);
  return first !== '' && text.toLowerCase().includes(first) && patternOf(name).test(text);
}

/** The hidden foes that a text names. "Guard" names a hidden Guard 2, and a revealed "Guard 1" does not. */
export function hiddenFoesIn(text: string, foes: readonly Foe[]): Foe[] {
  const suspects = foes.filter(({ hidden, name }) => hidden && mentions(text, bandOf(name)));
  if (suspects.length === 0) return [];
  const rest = foes
    .filter(({ hidden }) => !hidden)
    .toSorted((a, b) => b.name.length - a.name.length)
    .reduce((left, { name }) => left.replaceAll(patternOf(name), '\n'), text);
  return suspects.filter(({ name }) => mentions(text, name) || mentions(rest, bandOf(name)));
}

/** Whether a typed place is kept off the players' board. One that an older version stored has no `awaits`. */
export const isHeld = (place: PlaceInOrder, foes: readonly Foe[]): boolean =>
  isTyped(place) && (place.awaits !== undefined || hiddenFoesIn(place.name, foes).length > 0);
