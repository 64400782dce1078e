import type { Limits } from '../sheet/fields';
import { clamp } from '../sheet/numbers';

/** A number that the GM sets: one of a foe's, or one that a roll or a request needs. */
export interface Figure extends Limits {
  label: string;
  usual: number;
  /** The values to pick from, for a figure whose values have names. */
  options?: readonly { value: number; label: string }[];
  /** The figure is 1 or 0. */
  isFlag?: boolean;
  /** The figure is written with its sign. */
  isSigned?: boolean;
  /** What a spreadsheet's column may call it, besides its label. */
  headings?: readonly string[];
  /** The ids of other figures. While any of those is not 0, this figure is unused. */
  unless?: readonly string[];
  /** The figure describes a foe's present position, such as its cover, and is not saved to the book. */
  isPassing?: boolean;
}

export type Figures<Id extends string = string> = Record<Id, Figure>;
export type Values<Id extends string = string> = Record<Id, number>;

type More = Partial<Figure>;

export const amount = (label: string, [min, max]: [number, number], usual: number, more?: More): Figure => ({
  label,
  min,
  max,
  usual,
  ...more,
});

export const flag = (label: string, more?: More): Figure =>
  amount(label, [0, 1], 0, { isFlag: true, ...more });

export function among(
  label: string,
  options: NonNullable<Figure['options']>,
  usual: number,
  more?: More,
): Figure {
  const values = options.map(({ value }) => value);
  return amount(label, [Math.min(...values), Math.max(...values)], usual, { options, ...more });
}

/** A figure whose value is an index into `names`. */
export function oneOf(label: string, names: readonly string[], usual: number = 0, more?: More): Figure {
  return among(
    label,
    names.map((name, value) => ({ value, label: name })),
    usual,
    more,
  );
}

export function fits({ min, max, options }: Figure, value: number): boolean {
  return options?.some((option) => option.value === value) ?? value === clamp(value, min, max);
}

export const isUnused = ({ unless = [] }: Figure, values: Record<string, unknown>): boolean =>
  unless.some((id) => values[id]);

/** A value for every figure: the given one where that fits, and otherwise the usual. */
export function valuesOf<Id extends string>(figures: Figures<Id>, given?: Partial<Values>): Values<Id>;
export function valuesOf(figures: Figures, given: Partial<Values> = {}): Values {
  const values: Values = {};
  for (const [id, figure] of Object.entries(figures)) {
    const value = given[id];
    values[id] = value !== undefined && fits(figure, value) ? value : figure.usual;
  }
  return values;
}
