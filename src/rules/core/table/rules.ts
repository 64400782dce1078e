import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import type { RequestTerms, Command, Summary, Vital } from '../engine/game';
import { refuse, type Turn } from '../engine/turn';
import type { Member } from '../gm/gm-rules';
import type { Sent } from '../gm/sent';
import { shortText, whole } from '../sheet/fields';
import type { Helped } from '../sheet/help';
import type { Board, Brief } from './board';
import type { Shareable } from './shared';

/** How one kind of request is checked, worded and applied. A sheet accepts only the kinds that its game lists. */
export interface RequestRule<S, Terms = unknown> {
  terms: v.GenericSchema<unknown, Terms>;
  /** As the sender reads it: "Heal 2 HP". */
  offer(terms: Terms): string;
  /** As the receiver reads it, after the sender's name: "heals you". */
  says(terms: Terms): string;
  /** By default the sender picks one receiver. With `several` they pick any number, with `all` every member of the shared squad gets the request, and with `table` every teammate does. */
  reach?: 'several' | 'all' | 'table';
  /** The receiver's seat, or else their name, where the terms settle it and the sender has nobody to pick. */
  addressee?(terms: Terms): string;
  /** A roll that the receiver makes in accepting the request stays out of the feed. */
  secret?: boolean;
  /** For a request that is answered in a tray, the command that the tray starts from. Otherwise `apply` answers it. */
  opens?(terms: Terms, sheet: S): Command | undefined;
  apply(turn: Turn<S>, terms: Terms, from: string): void;
  /**
   * For a result that its receiver counts once: the command that takes off what this step of the sender's brought, while
   * the sheet still holds that. Such a request is sent again if its roll is changed or redone.
   */
  retraction?(sheet: S, step: string): Command | undefined;
  /** Gives the sender back the `cost` in the request's terms. It retitles the turn if it is too late for that. */
  refund?(turn: Turn<S>, cost: number, terms: Terms): void;
}

export function requestRule<S, const Entries extends v.ObjectEntries>(
  entries: Entries,
  rule: Omit<RequestRule<S, v.InferOutput<v.ObjectSchema<Entries, undefined>>>, 'terms'>,
): RequestRule<S> {
  return { terms: v.object(entries), ...rule };
}

export const amountUpTo = (max: number): { amount: v.GenericSchema<number> } => ({
  amount: whole({ min: 1, max }),
});

export const thingSchema = v.object({
  list: shortText,
  name: shortText,
  count: whole({ min: 1, max: 999 }),
  /** The receiver's game checks these fields against its own schema when the gift is accepted. */
  fields: v.record(v.string(), v.unknown()),
  /** The main figures of the GM's loot in words, for the receiver's prompt. */
  figures: v.optional(shortText),
});
export type Thing = v.InferOutput<typeof thingSchema>;

/** Amounts that an entry holds as a whole, whatever its quantity, by field: a weapon's rounds, say. */
export type Contents = Record<string, number>;

export interface Giveable {
  list: string;
  id: number;
  name: string;
  quantity: number;
  /** The entry's fields, as its owner has them. */
  fields: Thing['fields'];
  /** Those of `fields` that are shared out when the stack is split. */
  contents?: Contents;
}

export interface Gifts<S> {
  giveable(sheet: S): Giveable[];
  /** The part of a stack's contents that goes with `count` of it. */
  share?(what: Giveable, count: number): Contents;
  /** Takes `count` off the stack, and `share` off its contents. */
  take(turn: Turn<S>, what: Giveable, count: number, share: Contents): void;
  /** A gift that `isBack` has returned to its giver, and goes where they had it. */
  put(turn: Turn<S>, thing: Thing, isBack: boolean): void;
}

/** Something to do for a teammate that takes no roll. */
export type Favour = { label: string; detail?: string } & (
  | { command: Command }
  /** The player picks one of these first. */
  | { choices: { label: string; command: Command }[] }
);

/** A sheet's own count of a fight's rounds, which the table moves on to the GM's. A dead character's count stands still. */
export interface Rounds<S> {
  /** Null outside a fight. Rounds that the player counts by hand, or undoes, show here. */
  current(sheet: S): number | null;
  /** Puts the sheet in a fight, if it is in none, and in this round. Nothing runs down and no roll falls due. */
  set(turn: Turn<S>, round: number): void;
  /** Applies what the passing of one round does. It refuses while a roll has to be made first. */
  pass(turn: Turn<S>): void;
  end(turn: Turn<S>): void;
}

/** A condition's `label` is the player's to rename, so other seats go by its `id`. */
export interface Condition {
  id: string;
  label: string;
}

/** For a condition whose wording is a constant, which is then its id too. */
export const fixedCondition = (label: string): Condition => ({ id: label, label });

/** What the other seats see of a character. */
export interface Card extends Omit<Summary, 'vitals' | 'conditions' | 'creating'> {
  vitals: (Vital & { id: string })[];
  conditions: Condition[];
}

export interface TableRules<S = unknown> {
  conditions(sheet: S): Condition[];
  /** The vitals for other seats, where the true ones could give away a secret. */
  shownVitals?(sheet: S): Vital[];
  /** A command that has to be played before the sheet is shown at a table, to keep a secret of its own. */
  disguise?(sheet: S): Command | undefined;
  rounds?: Rounds<S>;
  requests: Record<string, RequestRule<S> | undefined>;
  giveable(sheet: S): Giveable[];
  /** `teammate` is the receiver's card, if it is known, so that favours which cannot apply are left out. */
  favours(sheet: S, teammate?: Card): Favour[];
  /** The part of the sheet that a whole table has in common, if there is one. */
  shared?: Shareable<S>;
  brief?(sheet: S): Brief;
  /** What players may see of the GM's screen. A character has no board. */
  board?(sheet: S): Board;
  /** For the GM's screen: what deals these players into its order and drops the seats that have `gone`, if it needs that. */
  reseating?(sheet: S, seated: Member[], gone: string[]): { command: Command; text: string } | undefined;
  /** For the GM's screen: what brings these newcomers up to date, if anything has to. */
  welcome?(sheet: S, newcomers: Member[]): Command | undefined;
  /** What the GM's screen has handed out. */
  sent?(sheet: S): Sent;
  /** For a sheet with nothing `giveable`: whether it still counts this gift as its own to give. */
  holds?(sheet: S, terms: RequestTerms): boolean;
  /** Whether a request that this sheet sent is about something that the sheet no longer has. */
  isMoot?(sheet: S, terms: RequestTerms): boolean;
  /** The moves behind `TableCommand`. Start-up does not load them, so a table's session adds them with `game.withMoves`. */
  moves: object;
}

/** The seat that a request is from, and its step there. A later request of the same step takes an earlier one's place. */
export interface Source {
  seat: string;
  step: string;
}

/** Whose request a move is accepting. */
export const sourceOf = ({ command }: { command: Command & { source?: Source } }): Source | undefined =>
  command.source;

export type TableCommand = Command &
  (
    | { type: 'request'; terms: RequestTerms; title: string }
    | { type: 'give'; list: string; id: number; count: number }
    | { type: 'receive'; terms: RequestTerms; from: string; title: string; isBack?: true; source?: Source }
    /** A null `round` ends the fight. Without `passes`, the sheet only takes the round's number. */
    | { type: 'round'; round: number | null; passes?: boolean }
    | { type: 'refund'; terms: RequestTerms; title: string }
    | { type: 'part'; terms: RequestTerms; title: string }
  );

export const GIFT = 'gift';
export const thingText = ({ name, count }: Thing): string => (count > 1 ? `${name} ×${count}` : name);

/** A request's rule and terms, or null if this game has no such request. */
export function readTerms<S>(
  { requests }: Pick<TableRules<S>, 'requests'>,
  terms: RequestTerms,
): { rule: RequestRule<S>; terms: unknown } | null {
  const rule = Object.hasOwn(requests, terms.kind) ? requests[terms.kind] : undefined;
  const read = rule && v.safeParse(rule.terms, terms);
  return rule && read?.success ? { rule, terms: read.output } : null;
}

/** A favour that only sends a request, and costs its sender nothing. */
export function freeFavour(label: string, terms: RequestTerms, detail?: string): Favour {
  const command: TableCommand = { type: 'request', terms, title: label };
  return { label, detail, command };
}

export function addHelp(sheet: Helped, from: string, amount: number = 1): void {
  sheet.help = [...(sheet.help ?? []), { from, amount }];
}

interface Definition<S> extends Omit<TableRules<S>, 'giveable' | 'moves'> {
  gifts: Gifts<S>;
  moves?: object;
}

const gone = (): never => refuse('That is no longer on the sheet.');

/** The stacks that a thing could have come from, the likeliest first. */
function stacksLike(thing: Thing, all: Giveable[]): Giveable[] {
  function likeness({ fields, quantity, contents = {} }: Giveable): number {
    const same = Object.entries(thing.fields).filter(
      ([key, value]) => !(key in contents) && dequal(value, fields[key]),
    );
    const fits = Object.entries(contents).every(([key, amount]) =>
      quantity > thing.count ? amount >= Number(thing.fields[key]) : amount === thing.fields[key],
    );
    return 2 * same.length + Number(fits);
  }
  return all
    .filter(({ list, name }) => list === thing.list && name === thing.name)
    .toReversed()
    .toSorted((a, b) => likeness(b) - likeness(a));
}

/** Takes a thing's count and its contents off the stacks that are like it, as far as they go. */
function takeOff<S>(turn: Turn<S>, gifts: Gifts<S>, thing: Thing): void {
  const stacks = stacksLike(thing, gifts.giveable(turn.sheet));
  if (stacks.length === 0) gone();
  let left = thing.count;
  const due: Contents = {};
  const takings = stacks.map((what) => {
    const count = Math.min(left, what.quantity);
    left -= count;
    const share: Contents = {};
    for (const [key, amount] of Object.entries(what.contents ?? {})) {
      const wanted = due[key] ?? Math.max(0, Number(thing.fields[key]) || 0);
      share[key] = Math.min(wanted, amount);
      due[key] = wanted - share[key];
    }
    return { what, count, share };
  });
  // A reload since the gift has turned spare rounds into loaded ones, which must not stay behind as a surplus.
  const isShort = Object.values(due).some((amount) => amount > 0);
  for (const { what, count, share } of takings) {
    if (count === 0 && !Object.values(share).some(Boolean)) continue;
    gifts.take(turn, what, count, isShort && count === what.quantity ? { ...what.contents } : share);
  }
}

export function defineTable<S>({ gifts, moves, ...definition }: Definition<S>): TableRules<S> {
  const { rounds } = definition;
  const gift: RequestRule<S, Thing> = {
    terms: thingSchema,
    offer: (thing) => `Give ${thingText(thing)}`,
    says: (thing) => `gives you ${thingText(thing)}`,
    apply: (turn, thing) => gifts.put(turn, thing, 'isBack' in turn.command),
  };
  const requests = { ...definition.requests, [GIFT]: gift };
  type Options<Type> = Extract<TableCommand, { type: Type }>;
  return {
    ...definition,
    requests,
    giveable: gifts.giveable,
    moves: {
      request(turn: Turn<S>, { terms, title }: Options<'request'>) {
        turn.title = title;
        turn.requests.push(terms);
      },
      round(turn: Turn<S>, { round, passes }: Options<'round'>) {
        if (passes) rounds?.pass(turn);
        if (round === null) rounds?.end(turn);
        else rounds?.set(turn, round);
        turn.title = round === null ? 'The fight ends' : `Round ${round}`;
      },
      refund(turn: Turn<S>, { terms, title }: Options<'refund'>) {
        turn.title = title;
        const read = readTerms({ requests }, terms);
        read?.rule.refund?.(turn, terms.cost ?? 0, read.terms);
      },
      give(turn: Turn<S>, { list: from, id, count }: Options<'give'>) {
        const what =
          gifts.giveable(turn.sheet).find((each) => each.list === from && each.id === id) ?? gone();
        if (count < 1 || count > what.quantity) refuse(`You have ${what.quantity} of those.`);
        const share = gifts.share?.(what, count) ?? {};
        const thing = {
          list: from,
          name: what.name,
          count,
          fields: { ...structuredClone(what.fields), ...share },
        };
        gifts.take(turn, what, count, share);
        turn.title = gift.offer(thing);
        turn.requests.push({ kind: GIFT, ...thing });
      },
      receive(turn: Turn<S>, { terms, from, title }: Options<'receive'>) {
        const read = readTerms({ requests }, terms) ?? refuse('This sheet cannot read that request.');
        read.rule.apply(turn, read.terms, from);
        turn.title = title;
      },
      /** Removes a thing that turns out to be on a teammate's sheet, as a second device or a restored backup can find. */
      part(turn: Turn<S>, { terms, title }: Options<'part'>) {
        takeOff(turn, gifts, v.is(thingSchema, terms) ? terms : gone());
        turn.title = title;
      },
      ...moves,
    },
  };
}
