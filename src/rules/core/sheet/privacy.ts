import type { GameEvent } from '../engine/events';

/** What a game's players keep from each other. A shared sheet goes without it unless its player switches it on. */
export interface Privacy<S> {
  /** As the share tray lists them. They are the same for every sheet, since others look at that tray to scan its code. */
  names: readonly string[];
  /**
   * `sheet` with the private things of `from` in place of its own. From a blank sheet, that removes them. From the
   * receiver's own copy, it puts back what a link did not bring.
   */
  replace(sheet: S, from: S): S;
  /** Whether an event in the log tells one of them. The journal's export leaves such entries out, unless they are asked for. */
  isToldBy(event: GameEvent): boolean;
}

/** A sheet as others may see it: its private things are replaced by a blank sheet's. */
export const publicSheet = <S>(game: { privacy: Privacy<S>; blank(): S }, sheet: S): S =>
  game.privacy.replace(sheet, game.blank());

/** Whether an event is the change of one of these, named by a reading's id or, where there is none, by its label. */
export const isChangeOf = (event: GameEvent, names: readonly string[]): boolean =>
  event.type === 'change' && names.includes(event.id ?? event.label);

/** For a game whose private things are all fields of its profile. */
export function privateProfile<Field extends string, S extends { profile: Record<Field, string> }>(
  fields: readonly Field[],
): Privacy<S> {
  return {
    names: fields.map((field) => field.toLowerCase()),
    isToldBy: (event) => isChangeOf(event, fields),
    replace(sheet, from) {
      const profile = { ...sheet.profile };
      for (const field of fields) profile[field] = from.profile[field];
      return { ...sheet, profile };
    },
  };
}
