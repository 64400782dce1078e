/** Why a file or a link cannot be imported, in words for the player. */
export class ImportRefusal extends Error {}

export const LIMITS = {
  fileBytes: 100_000_000,
  nesting: 64,
  /** What a link may unpack to. */
  linkBytes: 2_000_000,
} as const;
