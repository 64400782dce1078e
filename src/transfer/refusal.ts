/** Why a file or a link cannot be imported, in words for the player. */
export class ImportRefusal extends Error {}

/** It shows no sign of being Dogtag's own, so it may be something else that the app reads. */
export class NoBackup extends ImportRefusal {}

/** The file reads, but shows signs of having been changed on the way. Only the player can tell. */
export class DoubtfulFile extends ImportRefusal {}

/** It holds a character in a form that Dogtag does not read, so the player is sent to the paper page. */
export class CharacterToCopy extends ImportRefusal {
  /** The game's id, or '' if the file does not say. */
  readonly game: string;

  constructor(what: string, game: string = '') {
    super(
      `This is ${what}, which Dogtag does not read. A character is quick to copy in by hand, under I have a character.`,
    );
    this.game = game;
  }
}

export const LIMITS = {
  /** A spreadsheet, or a Foundry export. A workbook counts as it is once unpacked. */
  outsideFileBytes: 15_000_000,
  fileBytes: 100_000_000,
  nesting: 64,
  /** What a link may unpack to. */
  linkBytes: 2_000_000,
} as const;

/** `opening` starts the sentence that names the limit. */
export function requireSmallEnough(bytes: number, opening: string): void {
  if (bytes > LIMITS.outsideFileBytes)
    throw new ImportRefusal(
      `${opening} over ${LIMITS.outsideFileBytes / 1e6} MB, which is more than Dogtag reads of a spreadsheet or a Foundry export.`,
    );
}
