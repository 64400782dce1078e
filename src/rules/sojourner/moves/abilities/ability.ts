import type { Grade } from '../../../core/engine/events';
import type { Choice } from '../../../core/engine/offers';
import type { Limits } from '../../../core/sheet/fields';
import type { Item, OwnAbility, Sheet, Turn } from '../../sheet';
import type { Cost, OwedItem, Trait } from '../../tables';
import { handsOn } from '../items';
import type { Opposition, Verdict } from '../use/odds';
import type { Payment } from '../use/payment';
import type { RequestTerms } from '../../../core/engine/game';
import type { Aimed, KnownFoe } from '../../../core/table/to-gm';

export interface UseOptions extends Aimed {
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
  /** For Initiative: the GM's screen has asked for it, and has started the encounter. */
  isCalled?: boolean;
  /** For a Defend that the GM has asked for: the Attack is Ranged, or else comes from this foe within reach. */
  isRanged?: boolean;
  attacker?: KnownFoe;

  // This field and those below it are added by taking an offer.
  verdict?: Verdict;
  /** Keeps this verdict as the table's rule for ties. */
  remember?: boolean;
  boons?: string[];
  /** Which of the outcome's choices were taken. */
  choices?: string[];
  revealed?: boolean;
  /** For a Jab at someone whose statuses the sheet cannot see. */
  isTargetVulnerable?: boolean;
  /** The table has accepted a result that its Edge is missing from. */
  confirmed?: boolean;
}

/** A command with its defaults filled in. */
export interface Use {
  sheet: Sheet;
  command: UseOptions;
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
  /** Offers store it, so it never changes. It is also the situation's name, unless there is a label. */
  id: string;
  label?: string;
  amount: number;
  /** Whether the sheet suggests that it is so. */
  holds?(use: Use): boolean;
  /** The ids of others, which do not count while this one does. */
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
  /** The skill that is picked at first, for an ability that takes any. */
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
  /** The ability is a way of moving. */
  travels?: true;
  /** Banter makes it a maneuver. */
  bantered?: true;
  /** It does more for an action and a maneuver together. */
  takesBoth?: true;
  unconscious?: true;
  /** It flips a coin, and so is a roll to the player. */
  flips?: true;
  /** Its effect depends on how it is paid for. */
  upgrades?: true;
  settles?: OwedItem;

  /** What it does to you before any roll. */
  does?(turn: Turn, use: Use): void;
  roll?: AbilityRoll;
  /** What it does to others, in words. */
  success?: string;
  /** What it can do to a teammate, unless it fails. */
  sends?: readonly RequestTerms[];
  failure?: string;
  choices?: readonly string[];
  /** What its roll does to you. */
  resolve?(turn: Turn, use: Use, roll: Roll & { boons: string[] }): void;
}

export const half = (speed: number): number => Math.floor(speed / 2);
export const won = ({ verdict }: Roll): boolean => verdict === 'success' || verdict === 'strong';

/** Ready holds an action, and so counts as one. */
export const paidWithAction = ({ way }: Use): boolean => way === 'action' || way === 'Ready';

export interface Option {
  /** Offers store it, so it never changes. It is also the option's name, unless there is a label. */
  id: string;
  label?: string;
  detail?: string;
  /** Options of one group fold into a chip of that name. */
  group?: string;
  does(): void;
}

/** Applies the one of these that the command names, or offers them all. */
export function chooseFrom(turn: Turn, { command: { choices = [] } }: Use, options: readonly Option[]): void {
  const chosen = options.find(({ id, label }) => choices.some((choice) => choice === id || choice === label));
  if (chosen) return chosen.does();
  const choiceOf = ({ id, label = id }: Option): Choice => ({
    label,
    command: turn.amended({ choices: [...choices, id] }),
  });
  for (const option of options.filter(({ group }) => !group)) {
    const { detail } = option;
    turn.offers.push({ ...choiceOf(option), ...(detail ? { kind: 'row', detail } : { kind: 'chip' }) });
  }
  for (const label of new Set(options.flatMap(({ group }) => group ?? [])))
    turn.offers.push({
      kind: 'menu',
      label,
      choices: options.filter(({ group }) => group === label).map(choiceOf),
    });
}

export function dropping({ sheet }: Turn, group?: string): Option[] {
  return sheet.items
    .filter((item) => handsOn(item) > 0)
    .map((item) => ({
      id: `drop ${item.id}`,
      label: `Drop ${item.name}`,
      group,
      does: () => void (item.place = 'dropped'),
    }));
}
