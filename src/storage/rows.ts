export type Numbered = [characterId: string, revision: number];

/** The bounds of one character's rows in `log` or `steps`. */
export function rowsOf(characterId: string): [Numbered, Numbered] {
  return [
    [characterId, 0],
    [characterId, Infinity],
  ];
}
