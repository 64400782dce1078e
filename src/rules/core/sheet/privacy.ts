/** What a game's players keep from each other. A shared sheet goes without it unless its player switches it on. */
export interface Privacy<S> {
  /** As the share tray lists them. They are the same for every sheet, since others look at that tray to scan its code. */
  names: readonly string[];
  /**
   * `sheet` with the private things of `from` in place of its own. From a blank sheet, that removes them. From the
   * receiver's own copy, it puts back what a link did not bring.
   */
  replace(sheet: S, from: S): S;
}

/** For a game whose private things are all fields of its profile. */
export function privateProfile<Field extends string, S extends { profile: Record<Field, string> }>(
  fields: readonly Field[],
): Privacy<S> {
  return {
    names: fields.map((field) => field.toLowerCase()),
    replace(sheet, from) {
      const profile = { ...sheet.profile };
      for (const field of fields) profile[field] = from.profile[field];
      return { ...sheet, profile };
    },
  };
}
