import type { RequestTerms } from '../engine/game';
import { refuse } from '../engine/turn';
import type { RollableTable } from '../rollable/kind';
import type { TableRoll } from '../rollable/table-dice';
import type { Setting } from '../party/day';
import { listed } from '../sheet/numbers';
import type { ShownFoe } from '../table/board';
import type { Source } from '../table/rules';
import type { Fact } from '../text/printout';
import { valuesOf, type Figures, type Values } from './figures';
import {
  stateOf,
  type Fight,
  type Foe,
  type HandCard,
  type PlaceInOrder,
  type Sheet,
  type Turn,
} from './sheet';

/** A member of the squad. */
export interface Member {
  /** Their seat's id, or null for a card that is kept by hand. */
  id: string | null;
  /** The id of the hand-kept card, since two may have one name. */
  card?: number;
  name: string;
  /** By id, since a player can rename a condition. */
  conditions?: string[];
  /** Where their card says that they stand, which for an operative is their mission's name. */
  status?: string;
}

/** Tells one member of the squad from the others. */
export const keyOf = ({ id, card, name }: Member): string =>
  id === null ? `card ${card ?? name}` : `seat ${id}`;

/** A place that the GM typed, or that an older version dealt, has only a name to go by. */
export function holdsPlace({ id, card, name }: Member, place: PlaceInOrder): boolean {
  if (id !== null) return place.seat === id;
  return place.card === undefined ? place.seat === null && place.name === name : place.card === card;
}

export interface Given<Id extends string = string> {
  values: Values<Id>;
  to: Member[];
  /** Everyone, for an offer to bring in someone who was not picked. */
  squad?: Member[];
  /** The keys of those in the squad whom the GM did not pick. */
  passedOver: string[];
  text: string;
  /** What the GM has added by taking an offer. */
  choice?: number;
  /** The table that the action's `rollsOn` has found. */
  table?: RollableTable;
}

/** A remark on a table, or with a `choice`, a row that the GM can pick in place of rolling. */
export interface TableLine {
  text: string;
  detail?: string;
  choice?: number;
}

/** How an action uses the book's rollable tables. The rules never read the book, so the tray puts the table in the command. */
export interface TableUse {
  find(tables: readonly RollableTable[]): RollableTable | undefined;
  lines(table: RollableTable | undefined): TableLine[];
}

/** Something that the GM does, with the figures that it needs. `Subject` is a foe, for what a foe does. */
export interface GmAction<Subject = undefined, Id extends string = string> {
  label: string;
  hint?: string;
  /** The name of the action's button, if it rolls nothing. */
  action?: string;
  /** The action is played at a tap, with no tray. */
  isInstant?: boolean;
  /** A foe that does this has acted, as it has after its attack. */
  usesTurn?: boolean;
  inputs?: Figures<Id>;
  /** The label of a line of text that it takes. */
  text?: string;
  /** Whom it is for: one of the squad, some, some with all picked at first, or all with no choice. */
  targets?: 'one' | 'some' | 'most' | 'all';
  usual?(subject: Subject, squad: readonly Member[], sheet: Sheet): Partial<Values<Id>>;
  rollsOn?(subject: Subject): TableUse | undefined;
  /** The action is offered only while this holds. */
  when?(sheet: Sheet, subject: Subject): boolean;
  play(turn: Turn, given: Given<Id>, subject: Subject): void;
}

export const gmAction = <Id extends string>(definition: GmAction<undefined, Id>): GmAction => definition;
export const foeAction = <Id extends string>(definition: GmAction<Foe, Id>): GmAction<Foe> => definition;

/** A foe's tracked number. `key` is in its state, and `of` among its figures. */
export interface Track {
  label: string;
  key: string;
  of: string;
  /** The track shows what is left, and not what has been taken. */
  isLeft?: boolean;
  /** The track is seldom needed, so it is in the foe's tray and not on its line. */
  isRare?: boolean;
}

export interface AreaBlow {
  area: unknown;
  /** How far the foe is from its centre. */
  hexes: number;
  values: Values;
}

/** A roll that a foe has yet to make. Its act's `choice` of 0 skips it. */
export interface Reminder {
  text: string;
  act: string;
  foe: number;
  /** What skipping it means, if that is more than no roll. */
  skipLabel?: string;
}

/** How a game deals initiative cards. */
export interface InitiativeCards {
  outAs(this: void, foe: Foe): string | false;
  /** Such a member draws no card, and goes on 10. */
  isLast?(this: void, member: Member): boolean;
  /** How many cards a foe draws, each of which is a turn. */
  cardsFor?(this: void, foe: Foe): number;
  /** Who takes the lowest cards in this deal with no draw, each by `keyOf` or `foeKey`. */
  first?: readonly string[];
}

/** Whether a deal gives this foe a card. */
export const drawsCard = ({ outAs, cardsFor }: InitiativeCards, foe: Foe): boolean =>
  !outAs(foe) && cardsFor?.(foe) !== 0;

/** What the GM sets for a party's day, in a game that counts shifts. */
export interface DayRules {
  settings: readonly { id: string; label: string; options: readonly string[] }[];
  usual: Setting;
  /** What the passing of a shift makes of it. */
  after(setting: Setting): Setting;
}

/** All that differs from game to game on the GM's screen. */
export interface GmRules {
  title: string;
  figures: Figures;
  tracks: readonly Track[];
  /** The vitals that a new hand-kept card starts with. */
  vitals: HandCard['vitals'];
  line(foe: Pick<Foe, 'figures' | 'state'>): Fact[];
  conditions(foe: Foe): Fact[];
  /** The word for a foe that is out of the fight, if it is. */
  outAs(this: void, foe: Foe): string | false;
  /** What a player's attack needs to know of a foe. Left out by a game whose foes are clocks. */
  guard?(foe: Foe, sheet: Sheet): NonNullable<ShownFoe['guard']>;
  /** What the players may see besides a name. `besides` tells the GM what else this game's rules let them learn. */
  shows: { guard?: string; harm: string; besides?: string };
  /** Applies a player's attack. The foe is still in the fight. */
  hit?(this: void, turn: Turn, foe: Foe, blow: unknown, source: Source | undefined): void;
  /** What the GM sets for a player's blow on an area, which reaches `hit` as an `AreaBlow` for each foe that it catches. */
  areaInputs?: Figures;
  /** The flags that `hit` offers to add to its command. Once taken, they hold for a push or re-roll of that attack. */
  hitChoices?: readonly string[];
  /** Conditions that the GM switches on and off. Each is a key of a foe's state. */
  statuses?: readonly string[];
  /** Puts the squad in the order, by what one of them has rolled. */
  place?(this: void, turn: Turn, rank: number, tie: number): void;
  /** The first that is available gets a button on the foe's line. `attack` is also what a group does together. */
  foeActions: Record<string, GmAction<Foe>>;
  squadRequests: Record<string, GmAction>;
  tools: Record<string, GmAction>;
  /** The players' rolls that a rollable table can be used for. */
  tableRolls?: readonly TableRoll[];
  /** What a game whose characters keep track of missions asks of them. `name` is empty if the GM gave none. */
  mission?: {
    begins(label: string, name: string): RequestTerms & { label: string };
    ends(label: string): RequestTerms & { label: string };
    /** What the end means for the squad. */
    endHint: string;
  };
  /** What is asked of someone who sits down while this fight is on. */
  joinsFight?(fight: Fight): (RequestTerms & { label: string }) | undefined;
  /** Called once the GM has changed who is in a group. */
  regrouped?(sheet: Sheet, before: Sheet): void;
  /** Runs after every move, to drop the state that a foe's numbers no longer call for. */
  tidy?(foe: Foe): void;
  /** Runs after every move, for what follows from a change to the foes, whichever move has made it. */
  afterMove?(turn: Turn, before: Sheet): void;
  reminders?(sheet: Sheet): Reminder[];
  day?: DayRules;
  /** Left out by a game that has no rounds. */
  rounds?: {
    next?(turn: Turn, squad: readonly Member[]): void;
    end?(sheet: Sheet): void;
    /** The keys of a foe's state that are reset when the fight ends. */
    passing: readonly string[];
    /** Given by a game whose order is one of cards, in which each takes a turn. */
    dealing?: InitiativeCards;
    /** What a place in the order is decided by. */
    rank?: { label: string; max: number; highestFirst?: boolean };
  };
}

export function trackOf(
  { figures }: GmRules,
  foe: Foe,
  { key, of, isLeft }: Track,
): { value: number; max: number } {
  const max = valuesOf(figures, foe.figures)[of] ?? 0;
  const taken = Math.min(max, stateOf(foe, key));
  return { value: isLeft ? max - taken : taken, max };
}

export function requireStanding({ outAs }: Pick<GmRules, 'outAs'>, foe: Foe): void {
  const out = outAs(foe);
  if (out) refuse(`${foe.name} is already ${out.toLowerCase()}.`);
}

/** What the players call a foe. */
export const knownAs = ({ name, hidden }: Foe): string => (hidden ? 'Something unseen' : name);

/** The id of the figure that names whom a request went to. */
export const SENT_TO = 'sent to';

/** Asks some of the squad for something. Those with no phone at the table have to be told. */
export function sendRequest(
  turn: Turn,
  to: readonly Member[],
  terms: RequestTerms & { label: string },
): void {
  const seats = to.flatMap(({ id, name }) => (id === null ? [] : { id, name }));
  const others = to.flatMap(({ id, name }) => (id === null ? name : []));
  turn.title ||= terms.label;
  if (seats.length > 0) {
    turn.requests.push({ ...terms, to: seats });
    turn.figure(
      'Sent to',
      listed(
        seats.map(({ name }) => name),
        16,
      ),
      undefined,
      SENT_TO,
    );
  }
  if (others.length > 0 || seats.length === 0)
    turn.note(`Tell ${listed(others) || 'the players'}: ${terms.label}.`);
}

/** The terms that tie an attack's request to its fight and its foe, so that it lapses when either is gone. */
export function whileThere({ fight }: Sheet, foe: Foe): { fight?: number; foe?: number; unseen?: number } {
  return { ...(fight && { fight: fight.id }), [foe.hidden ? 'unseen' : 'foe']: foe.id };
}

/** An act that only asks the squad for something. */
export function asking<Id extends string>(
  label: string,
  inputs: Figures<Id>,
  termsFor: (values: Values<Id>) => RequestTerms & { label: string },
): GmAction {
  return gmAction({
    label,
    inputs,
    targets: 'most',
    action: 'Ask',
    play: (turn, { values, to }) => sendRequest(turn, to, termsFor(values)),
  });
}

/** An act that ends something in a foe's state. */
export function ending(label: string, key: string): GmAction<Foe> {
  return {
    label,
    isInstant: true,
    when: (_, foe) => stateOf(foe, key) > 0,
    play(turn, _, foe) {
      turn.title = `${foe.name}: ${label.toLowerCase()}`;
      foe.state[key] = 0;
    },
  };
}

/** The row of a list that a figure made by `oneOf` picks. */
export function rowAt<Row>(rows: readonly Row[], index: number): Row {
  return rows[index] ?? refuse('There is no such choice.');
}
