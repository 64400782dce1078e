import type * as v from 'valibot';
import type { Dice, DiceRequest, RolledGroup } from './dice';
import type { GameEvent } from './events';
import { faultIn } from './fields';
import type { Command, NeedsDice, Offer, Outcome, Refused } from './game';
import { changesBetween, type Reading } from './readings';

/** Unwinds a move that cannot finish. It never leaves `playTurn`. */
class Stop extends Error {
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

/** Ends an exhaustive switch. At run time it is reached only by a command stored by another version. */
export function unknownCommand(_command: never): never {
  refuse('This version of Dogtag does not know that move.');
}

/** What a move works with: a draft of the sheet to edit, its dice, and the account it gives of itself. */
export class Turn<S, C extends Command = Command> {
  title = '';
  readonly sheet: S;
  readonly command: C;
  readonly events: GameEvent[] = [];
  readonly offers: Offer<C>[] = [];
  readonly rolled: RolledGroup[] = [];
  readonly reasons = new Map<string, string>();
  private readonly dice: Dice;

  constructor(sheet: S, command: C, dice: Dice) {
    this.sheet = structuredClone(sheet);
    this.command = command;
    this.dice = dice;
  }

  /** Refuses by a rule, unless the table has overruled it. */
  forbid(reason: string): void {
    if (!this.command.anyway) throw new Stop({ kind: 'refused', reason, overrulable: true });
    this.note(`Overruled: ${reason}`);
  }

  roll(request: DiceRequest): number[] {
    const { label, sides, count } = request;
    const faces = this.dice(request);
    if (!faces) throw new Stop({ kind: 'needs-dice', request, events: this.events });
    if (faces.length !== count || faces.some((face) => !Number.isInteger(face) || face < 1 || face > sides)) {
      refuse(`${label} needs ${count} of the numbers 1 to ${sides}.`);
    }
    this.rolled.push({ label, sides, faces });
    return [...faces];
  }

  /** Rolls one die and reports it, worded by `describe`. */
  rollDie(label: string, sides: number, describe: (face: number) => string = String): number {
    const [face = 1] = this.roll({ label, sides, count: 1 });
    this.events.push({ type: 'figure', label, value: describe(face), dice: [{ sides, face }] });
    return face;
  }

  /** This command with more said, for an offer. */
  amended<Extra extends object>(extra: Extra): C & Extra {
    return { ...this.command, ...extra };
  }

  note(text: string): void {
    this.events.push({ type: 'note', text });
  }

  figure(label: string, value: number | string, why?: string): void {
    this.events.push({ type: 'figure', label, value: String(value), ...(why && { why }) });
  }

  /** Explains the change to the reading with this key or label. */
  because(reading: string, why: string): void {
    const earlier = this.reasons.get(reading);
    this.reasons.set(reading, earlier ? `${earlier}, ${why}` : why);
  }
}

function hasOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isSafeInteger(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(hasOnlyWholeNumbers);
}

interface Rules<S, C extends Command> {
  schema: v.GenericSchema<S>;
  readings(sheet: S): Reading[];
  move(turn: Turn<S, C>): void;
}

export function playTurn<S, C extends Command>(
  rules: Rules<S, C>,
  sheet: S,
  command: C,
  dice: Dice,
): Outcome<S, C> {
  const turn = new Turn(sheet, command, dice);
  try {
    if (!hasOnlyWholeNumbers(command)) refuse('Only whole numbers will do.');
    rules.move(turn);
    const fault = faultIn(rules.schema, turn.sheet);
    if (fault) refuse(`That is more than the sheet can hold (${fault}).`);
  } catch (error) {
    if (error instanceof Stop) return error.outcome;
    throw error;
  }
  const changes = changesBetween(rules.readings(sheet), rules.readings(turn.sheet), turn.reasons);
  const { title, offers, rolled } = turn;
  return {
    kind: 'played',
    sheet: turn.sheet,
    title,
    events: [...turn.events, ...changes],
    offers,
    dice: rolled,
  };
}
