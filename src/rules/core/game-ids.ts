/** Every game, in the order shown. A new id fails to compile until each `PerGame` table has its entry. */
export const GAME_IDS = ['psiops', 'alien', 'twilight', 'beam-saber', 'sojourner'] as const;

export type GameId = (typeof GAME_IDS)[number];

export type PerGame<Entry> = Readonly<Record<GameId, Entry>>;

/** Looks up an id that came from storage or another phone, and so may be of a game that only a newer version knows. */
export function forGame<Entry>(table: PerGame<Entry>, id: string): Entry | undefined {
  const known = GAME_IDS.find((each) => each === id);
  return known && table[known];
}
