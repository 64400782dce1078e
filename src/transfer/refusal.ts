/** Why a file or a link cannot be imported, in words for the player. */
export class ImportRefusal extends Error {}

/** It shows no sign of being Dogtag's own, so it may be something else that the app reads. */
export class NoBackup extends ImportRefusal {}

/** The file reads, but shows signs of having been changed on the way. Only the player can tell. */
export class DoubtfulFile extends ImportRefusal {}

export const LIMITS = {
  /** A spreadsheet, or a Foundry export. */
  broughtBytes: 15_000_000,
  fileBytes: 100_000_000,
  nesting: 64,
  /** What a link may unpack to. */
  linkBytes: 2_000_000,
} as const;
