/** What can keep a safe copy from being up to date. The first group is the host's, and the second is one character's or book's. */
const TROUBLES = {
  unreachable: () => 'The host cannot be reached. Changes go up as soon as it can.',
  garbled: () =>
    'Something other than the host is answering, such as a Wi-Fi’s sign-in page. Dogtag keeps trying.',
  'no store': () => 'That address keeps no safe copies.',
  'needs code': () => 'This host asks for its access code.',
  'address busy': () =>
    'The host has been asked for many new safe copies from this network. Dogtag tries again in a minute.',
  'newer data': () => 'The host’s data is from a newer Dogtag. Whoever runs it has to update it.',
  'host full': () =>
    'The host is full. What it holds is safe, but later changes stay on this device until whoever runs it makes room.',
  'space full': () =>
    'Your safe copy has reached its limit of 100 MB. What it holds is safe. Empty the bin, or delete a character, to make room.',
  unsettled: () => 'The host’s copy keeps changing, or is not answering as it should. Dogtag keeps trying.',
  storage: () => 'This device’s storage is failing, so its latest changes are not in the safe copy.',

  'too large': (name: string) =>
    `${name} has a part that is too large for the host, such as very long notes.`,
  'too new': (name: string) =>
    `${name} was saved by a newer Dogtag, and is left untouched. Update the app on this device.`,
  'damaged there': (name: string) =>
    `The host’s copy of ${name} is damaged. Open Dogtag on a device that has it, which mends that.`,
  'damaged here': (name: string) => `${name} is damaged on this device, so the host’s copy is left as it is.`,
  'journal missing': (name: string) =>
    `The host has lost some of the older journal of ${name}. Open Dogtag on a device that has it, or go on without it.`,
};

export type Cause = keyof typeof TROUBLES;

/** An error whose message is fit to show to a player. */
export class Trouble extends Error {
  readonly reason: Cause;

  constructor(reason: Cause, name?: string) {
    super(TROUBLES[reason](name || 'one character'));
    this.message = this.message.charAt(0).toUpperCase() + this.message.slice(1);
    this.reason = reason;
  }
}

/** The one trouble that the player can end by giving something up, so it says whose journal it is. */
export class JournalMissing extends Trouble {
  readonly character: { id: string; name: string };
  /** The pieces that the player would give up. */
  readonly pieces: string[];

  constructor({ id, name }: { id: string; name: string }, pieces: string[]) {
    super('journal missing', name);
    this.character = { id, name };
    this.pieces = pieces;
  }
}
