/** Few enough rows that a slow phone gets through them between two frames or so. */
export const BATCH = 250;

/** Called with each batch's size, as a long job gets through it. */
export type Advance = (rows: number) => void;

export function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += BATCH) yield rows.slice(from, from + BATCH);
}
