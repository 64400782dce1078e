import type { Forecast } from './odds';

/** The face of a real die that the player was not asked for, since only the others decide anything. */
export const UNTOLD = 0;

/**
 * What a table reads off a group of dice, where that is less than every face, or needs saying. `stress` is the sixes and
 * whether there is a 1, `highest` includes a second 6, and `digits` is tens and then units.
 */
export type ReadAs = 'sixes' | 'ones' | 'stress' | 'highest' | 'lowest' | 'digits';

/** A group of like dice that a rule asks for. */
export interface DiceRequest {
  /** Tells it from the move's other requests, so that an amendment gets the same faces for it. */
  id: string;
  label: string;
  sides: number;
  count: number;
  readAs?: ReadAs;
  /** Stress dice are rolled along with these, and are asked for next. */
  withStress?: boolean;
  /** What to pick up, where no forecast says. */
  pickUp?: string;
  /** What the player may know before these dice fall. */
  forecast?: Forecast;
  /** The last faces for this request were turned down. */
  again?: boolean;
}

export interface RolledGroup {
  /** The id of the request for these dice. Dice that format 1 stored have none, and are known by their label. */
  id?: string;
  label: string;
  sides: number;
  faces: number[];
}

/** Gives the faces for a request, or null when they are still to be read off the table. */
export type Dice = (request: DiceRequest) => number[] | null;

export const noDice: Dice = () => null;

/** Hands out groups that were rolled before, each once, and turns to `otherwise` for the rest. */
export function knownDice(groups: readonly RolledGroup[], otherwise: Dice = noDice): Dice {
  const unused = [...groups];
  return (request) => {
    const index = unused.findIndex(
      ({ id, label, sides, faces }) =>
        (id ? id === request.id : label === request.label) &&
        sides === request.sides &&
        faces.length === request.count,
    );
    return index < 0 ? otherwise(request) : (unused.splice(index, 1)[0]?.faces ?? null);
  };
}

const WORD_RANGE = 2 ** 32;

/** Dice from uniform 32-bit words. Words past the last whole multiple of `sides` would favour low faces. */
export function fairDice(nextWord: () => number): Dice {
  const face = (sides: number): number => {
    const word = nextWord();
    return word < WORD_RANGE - (WORD_RANGE % sides) ? (word % sides) + 1 : face(sides);
  };
  return ({ sides, count }) => Array.from({ length: count }, () => face(sides));
}

export function diceNotation({ count, sides }: Pick<DiceRequest, 'count' | 'sides'>): string {
  return `${count}D${sides}`;
}
