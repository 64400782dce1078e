import { useSyncExternalStore } from 'react';

/** Each media query that matches makes room for another column. A phone on its side has no height for columns that scroll apart. */
const SIZES = [46, 62].map((rem) => matchMedia(`(min-width: ${rem}rem) and (min-height: 481px)`));

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** How many columns the GM's screen has room for, from 1 to 3. */
export function useColumns(): number {
  return useSyncExternalStore(onResize, () => 1 + SIZES.filter(({ matches }) => matches).length);
}
