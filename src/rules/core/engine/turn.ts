import { UNTOLD, type Dice, type DiceRequest, type RolledGroup } from '../dice/dice';
import type { GameEvent } from './events';
import type { RequestTerms, Command, NeedsDice, Refused } from './game';
import type { Offer } from './offers';

/** Unwinds a move that cannot finish. It never leaves a game's `play`. */
export class Stop extends Error {
  readonly outcome: Refused | NeedsDice;

  constructor(outcome: Refused | NeedsDice) {
    super(outcome.kind);
    this.outcome = outcome;
  }
}

/** Refuses for good: a limit, or a cost that cannot be paid. */
export function refuse(reason: string): never {
  throw new Stop({ kind: 'refused', reason, overrulable: false });
}

/** Whether an edit sets only these fields, which the caller knows to be free text. */
export function editsOnly(edit: object | null, ...textFields: string[]): boolean {
  return edit !== null && Object.keys(edit).every((field) => textFields.includes(field));
}

/** What a move works with: a draft of the sheet to edit, its dice, and the account it gives of itself. */
export class Turn<S> {
  title = '';
  /** The move only rolls dice for the table. It changes nothing, so it leaves an earlier result open. */
  aside = false;
  /** The move only names or describes something. It leaves an earlier result open, and is played again on top of any change to that result. */
  wording = false;
  /** The move's title or figures name something that players may not know of, so the table's feed gets only its dice. */
  concealed = false;
  /** The chapter that the move belongs to, if it ends one. Others are filed under the chapter that they leave the sheet in. */
  chapter: number | null = null;
  /** What to report if the move changes the sheet in a way that no reading shows. */
  otherwise: { label: string; to: string } | null = null;
  /** Whose dice are being rolled, in a move that rolls for several. The keypad for real dice says so. */
  rollingFor = '';
  readonly sheet: S;
  readonly command: Command;
  readonly events: GameEvent[] = [];
  readonly offers: Offer[] = [];
  readonly requests: RequestTerms[] = [];
  readonly rolled: RolledGroup[] = [];
  readonly reasons = new Map<string, string>();
  private readonly dice: Dice;
  private scope = '';

  constructor(sheet: S, command: Command, dice: Dice) {
    this.sheet = structuredClone(sheet);
    this.command = command;
    this.dice = dice;
  }

  /** Refuses by a rule, unless the table has overruled it. */
  forbid(reason: string): void {
    if (!this.command.anyway) throw new Stop({ kind: 'refused', reason, overrulable: true });
    this.note(`Overruled: ${reason}`);
  }

  /** Gives the dice that `rolls` asks for ids of their own, so that an amendment cannot hand them to another part of the move. */
  apart<Result>(scope: string, rolls: () => Result): Result {
    this.scope = `${scope} `;
    const result = rolls();
    this.scope = '';
    return result;
  }

  roll(given: DiceRequest): number[] {
    const request = this.scope ? { ...given, id: this.scope + given.id } : given;
    const { id, label, sides, count, readAs } = request;
    const least = readAs && readAs !== 'digits' ? UNTOLD : 1;
    const faces = this.dice(request);
    if (!faces) {
      const asked = this.rollingFor ? { ...request, label: `${this.rollingFor} · ${label}` } : request;
      throw new Stop({ kind: 'needs-dice', request: asked, events: this.events, aside: this.aside });
    }
    if (
      faces.length !== count ||
      faces.some((face) => !Number.isInteger(face) || face < least || face > sides)
    ) {
      refuse(`${label} needs ${count} of the numbers 1 to ${sides}.`);
    }
    this.rolled.push({ id, label, sides, faces });
    return [...faces];
  }

  /** Rolls one die and reports it, worded by `describe`. */
  rollDie(id: string, label: string, sides: number, describe: (face: number) => string = String): number {
    const [face = 1] = this.roll({ id, label, sides, count: 1 });
    this.events.push({ type: 'figure', id, label, value: describe(face), dice: [{ sides, face }] });
    return face;
  }

  /** This command, with the player's choice added. */
  amended<Extra extends object>(extra: Extra): Command & Extra {
    return { ...this.command, ...extra };
  }

  /** Offers to play this command again, with the player's choice added. */
  offer(label: string, choice: object, kind: 'chip' | 'main' | 'owed' = 'chip'): void {
    this.offers.push({ kind, label, command: this.amended(choice) });
  }

  note(text: string): void {
    this.events.push({ type: 'note', text });
  }

  /** Only a figure that something looks for needs an id. */
  figure(label: string, value: number | string, why?: string, id?: string): void {
    this.events.push({ type: 'figure', label, value: String(value), ...(why && { why }), ...(id && { id }) });
  }

  /** Explains the change to the reading with this id. */
  because(reading: string, why: string): void {
    const earlier = this.reasons.get(reading);
    this.reasons.set(reading, earlier ? `${earlier}, ${why}` : why);
  }
}
