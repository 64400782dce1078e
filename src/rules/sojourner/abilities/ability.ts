import type { Grade } from '../../core/events';
import type { Limits } from '../../core/fields';
import type { Opposition, Verdict } from '../odds';
import type { Payment } from '../payment';
import type { Item, OwnAbility, Sheet } from '../sheet';
import type { Cost, Debt, Trait } from '../tables';
import type { Turn } from '../turn';

export interface UseCommand {
  type: 'use';
  /** A basic ability's name, or the id of one of the player's own. */
  ability: string | number;
  item?: number | null;
  skill?: string;
  pay?: Payment;
  spaces?: number;
  /** The number that the ability asks for. */
  amount?: number;
  /** Null leaves the other side's roll to the GM. */
  against?: Opposition | null;
  toggled?: string[];
  /** Edge that the GM gives. */
  modifier?: number;
  /** Added to the result, whatever Edge does. */
  bonus?: number;
  /** For Ready. */
  readied?: string;
  trigger?: string;

  // Offers add the rest.
  verdict?: Verdict;
  /** Keeps this verdict as the table's rule for ties. */
  remember?: boolean;
  boons?: string[];
  /** Which of the outcome's choices was taken. */
  choice?: string;
  revealed?: boolean;
}

/** A command with its defaults filled in. */
export interface Use {
  sheet: Sheet;
  command: UseCommand;
  ability: Ability;
  item: Item | null;
  skill: string | null;
  /** Null for what costs neither an action nor a maneuver. */
  way: Payment | null;
  spaces: number;
  amount: number;
}

export interface Roll {
  /** The Skill Die that was kept. */
  face: number;
  result: number;
  event: number;
  /** Null if there was nothing to compare it with. */
  margin: number | null;
  verdict: Verdict | null;
  /** It waits for the table to give a verdict. */
  pending: boolean;
}

/** A source of Edge that the player can switch. */
export interface Situation {
  source: string;
  amount: number;
  /** Whether the sheet suggests that it is so. */
  holds?(use: Use): boolean;
  /** Other sources, which do not count while this one does. */
  replaces?: readonly string[];
  costs?(turn: Turn): void;
}

export interface Band {
  label: string;
  grade: Grade;
  passes(result: number): boolean;
}

interface AbilityRoll {
  skills: 'any' | readonly string[] | ((item: Item | null) => readonly string[]);
  /** The default among any. */
  usual?: string;
  /** What opposes it, in words, where the player says which die or number that is. */
  against?: string;
  /** The opposition, where the rules give it. */
  fixed?(use: Use): Opposition | null;
  situations?(use: Use): Situation[];
  /** For an unopposed roll's odds. */
  bands?(use: Use): Band[];
}

export interface Ability {
  name: string;
  /** The ability that this is one way of using. */
  family?: string;
  cost: Cost;
  traits: readonly Trait[];
  text: string;
  title?(use: Use): string;
  own?: OwnAbility;

  /** Which items it can be used with. */
  takes?(item: Item): boolean;
  asks?: Limits & { label: string; initial: number };
  /** Why it is not allowed, if it is not. */
  needs?(use: Use): string | false;
  stress?: number;
  moves?(speed: number): number;
  /** Moving is its whole point. */
  travels?: true;
  /** Banter makes it a maneuver. */
  bantered?: true;
  /** It does more for an action and a maneuver together. */
  takesBoth?: true;
  unconscious?: true;
  /** It flips a coin, and so is a roll to the player. */
  flips?: true;
  /** What it does hangs on how it is paid for. */
  upgrades?: true;
  settles?: Debt;

  /** What it does to you before any roll. */
  does?(turn: Turn, use: Use): void;
  roll?: AbilityRoll;
  /** What it does to others, in words. */
  success?: string;
  failure?: string;
  choices?: readonly string[];
  /** What its roll does to you. */
  resolve?(turn: Turn, use: Use, roll: Roll & { boons: string[] }): void;
}

export const half = (speed: number): number => Math.floor(speed / 2);
export const won = ({ verdict }: Roll): boolean => verdict === 'success' || verdict === 'strong';

/** Applies the choice that the command names, or offers them all. */
export function chooseFrom(turn: Turn, { command }: Use, choices: Record<string, () => void>): void {
  const chosen = Object.entries(choices).find(([label]) => label === command.choice);
  if (chosen) return chosen[1]();
  for (const label of Object.keys(choices))
    turn.offers.push({ label, command: turn.amended({ choice: label }) });
}
