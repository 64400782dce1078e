/**
 * The format of all that is stored on a device: the database's version, and part of each key in localStorage. A
 * release that stores anything which earlier ones must not touch raises it, and their open tabs then stop writing.
 */
export const STORAGE_FORMAT = 3;

/** Formats 1 and 2 share their keys in localStorage. */
export const UNNUMBERED_FORMAT = 2;

/** Every format whose tabs may have left something in localStorage, with this one first. */
export const KNOWN_FORMATS: readonly number[] = Array.from(
  { length: STORAGE_FORMAT - UNNUMBERED_FORMAT + 1 },
  (_, index) => STORAGE_FORMAT - index,
);
