import type { ReactNode } from 'react';
import { LETTERS, type Rating } from '../../../rules/twilight/tables';
import { SheetCounter, useSheet } from '../bound';

export function RatingCounters({ ratings }: { ratings: readonly Rating[] }): ReactNode {
  const { sheet } = useSheet();
  return ratings.map((rating) => (
    <SheetCounter key={rating} counter={rating} text={LETTERS[sheet.ratings[rating]]} />
  ));
}
