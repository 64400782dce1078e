import * as v from 'valibot';
import { refuse, type Turn as AnyTurn } from '../engine/turn';
import { partyDaySchema } from '../party/day';
import { clocksSchema } from '../sheet/clocks';
import { count, finite, list, longText, shortText } from '../sheet/fields';
import { MOST_FOES } from '../table/board';
import { sentSchema } from './sent';

export const MOST_CHAPTERS = 100;
export const MOST_GRAPPLERS = 16;

const numbers = v.record(shortText, finite);

/** What a foe did about a player's attack. */
const responseSchema = v.object({
  /** The game's `hitChoices` that the GM took. */
  choices: list(shortText, 10),
  dice: list(
    v.object({ id: v.optional(shortText), label: longText, sides: count, faces: list(count, 100) }),
    100,
  ),
});
export type Response = v.InferOutput<typeof responseSchema>;

const blowSchema = v.object({
  /** The attacker's step, or null for one that the GM entered. */
  step: v.nullable(shortText),
  by: shortText,
  /** Of the blows that share this, only those of the attacker who did most count. */
  together: v.nullable(shortText),
  /** What it adds to the foe's `state`. */
  adds: numbers,
  response: v.optional(responseSchema),
});
export type Blow = v.InferOutput<typeof blowSchema>;

const foeSchema = v.object({
  id: count,
  name: shortText,
  note: longText,
  /** The foe's statistics, by the ids of its game's figures. */
  figures: numbers,
  /** The foe's harm and conditions. A key that is left out counts as 0. */
  state: numbers,
  /** The foes of a group, at first those that were added together, share a `band`, and `of` is its size before casualties. */
  band: count,
  of: count,
  hidden: v.boolean(),
  showsGuard: v.boolean(),
  showsHarm: v.boolean(),
  /** The latest attacks on it, kept so that one can be replaced or taken off. */
  blows: list(blowSchema, 100),
  /** The names of those whom it has attacked this round. */
  attacked: list(shortText, 100),
  /** Those of the squad who have been in a grapple with it. Its `state` says who still is. */
  grapplers: v.optional(
    list(v.object({ id: v.nullable(shortText), card: v.optional(count), name: shortText }), MOST_GRAPPLERS),
  ),
  /** The name of a rollable table in the game's book. */
  table: v.optional(shortText),
});
export type Foe = v.InferOutput<typeof foeSchema>;

const cardSchema = v.object({
  id: count,
  name: shortText,
  note: longText,
  vitals: list(v.object({ label: shortText, value: count, max: v.nullable(count) }), 12),
});
export type HandCard = v.InferOutput<typeof cardSchema>;

/** A place in the order. It is for some foes, or else for whoever is named. */
const placeInOrderSchema = v.object({
  name: shortText,
  seat: v.nullable(shortText),
  /** The id of the hand-kept card that it was dealt to. */
  card: v.optional(count),
  /** The hidden foes that its typed name gives away. It stays off the board until all are revealed. */
  awaits: v.optional(list(count, MOST_FOES)),
  foes: list(count, MOST_FOES),
  rank: finite,
  /** Decides between equal ranks, highest first. */
  tie: finite,
  /** Its turn in this round is over. */
  isDone: v.optional(v.boolean()),
});
export type PlaceInOrder = v.InferOutput<typeof placeInOrderSchema>;

/** What was still standing in a scene when the GM left it, kept for a return. */
const leftSceneSchema = v.object({
  id: count,
  foes: list(foeSchema, MOST_FOES, 'foes'),
  clocks: clocksSchema,
});

/** The mission that is being run. What was prepared for it stays in the GM's book. */
const runningSchema = v.object({
  name: shortText,
  rendezvousUsed: v.boolean(),
  /** The key of the prepared mission. One with no preparation has none. */
  key: v.optional(shortText),
  /** The present scene: its id in the mission, and its place there, from 1, when it was staged. */
  scene: v.optional(v.object({ id: count, number: count })),
  /** The ids of the scenes that have been started, the present one included. */
  started: v.optional(list(count, 1000, 'scenes')),
  /** The ids of the clocks that leave the screen with the present scene. */
  sceneClocks: v.optional(list(count, 100, 'clocks')),
  left: v.optional(list(leftSceneSchema, 1000, 'scenes')),
});
export type Running = v.InferOutput<typeof runningSchema>;

export const sheetSchema = v.object({
  name: shortText,
  /** The id of the game that the table plays. */
  game: shortText,
  /** Foes, cards, clocks and fights take their ids from this, so that no request finds another under an old id. */
  nextId: count,
  foes: list(foeSchema, MOST_FOES, 'foes'),
  cards: list(cardSchema, 16, 'cards'),
  clocks: clocksSchema,
  /** The latest ticks that players' rolls have put on clocks, kept so that they can be replaced or taken off. */
  ticks: list(v.object({ step: shortText, clock: count, amount: count }), 100),
  fight: v.nullable(
    v.object({
      id: count,
      round: count,
      order: list(placeInOrderSchema, 100, 'places'),
      /** Those who are marked as having acted this round, each by `foeKey` or by a member's `keyOf`. */
      acted: v.optional(list(shortText, 1000)),
      /** The squad has been asked to roll initiative, so a latecomer is asked too. */
      asksInitiative: v.optional(v.boolean()),
      /** Those whom the GM has kept out of the order, by the same keys. */
      leftOut: v.optional(list(shortText, 1000)),
    }),
  ),
  day: v.optional(partyDaySchema),
  sent: v.optional(sentSchema),
  /** What the table has picked where its game's rules leave something open, by the game's own ids. */
  settings: v.optional(numbers),
  /** How many missions have been started, which numbers the journal's chapters. */
  missions: count,
  /** The names of the latest chapters. An older version kept none. */
  chapters: v.optional(list(v.object({ number: count, name: shortText }), MOST_CHAPTERS)),
  mission: v.nullable(runningSchema),
});
export type Sheet = v.InferOutput<typeof sheetSchema>;
export type Fight = NonNullable<Sheet['fight']>;
export type Turn = AnyTurn<Sheet>;

export const stateOf = ({ state }: Foe, key: string): number => state[key] ?? 0;

export const foeKey = (id: number): string => `foe ${id}`;

export function foeWithId({ foes }: Sheet, id: number, name: string = 'That foe'): Foe {
  return foes.find((foe) => foe.id === id) ?? refuse(`${name} is gone.`);
}

/** Whether the GM added this place by name, so that only its words say whom it is for. */
export const isTyped = ({ seat, card, foes }: PlaceInOrder): boolean =>
  seat === null && card === undefined && foes.length === 0;

export const fightOf = ({ fight }: Sheet): Fight => fight ?? refuse('No fight is on.');

/** The fight that is on, or a new one. */
export function fightOn(sheet: Sheet): Fight {
  return (sheet.fight ??= { id: sheet.nextId++, round: 1, order: [] });
}

/** "Guard", for Guard 2. */
export const bandOf = (name: string): string => name.replace(/ \d+$/, '');

/** "Guard group", or for a mixed one "Sergeant’s group", after its first member. */
export function groupName(members: readonly Pick<Foe, 'name'>[]): string {
  const [first, ...others] = new Set(members.map(({ name }) => bandOf(name)));
  return others.length > 0 ? `${first}’s group` : `${first} group`;
}
