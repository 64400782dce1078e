import * as v from 'valibot';
import type { Turn as TurnOf } from '../core/engine/turn';
import { clocksSchema } from '../core/sheet/clocks';
import { count, finite, list, longText, shortText, whole } from '../core/sheet/fields';
import { sum } from '../core/sheet/numbers';
import { houseRulesSchema } from './house-rules';
import { itemSchema, SLOTS, ZONES, type Item } from './moves/gear/item';
import { ATTRIBUTES } from './tables/attributes';
import { DRIVES } from './tables/drives';
import { EFFECTS } from './tables/effects';
import { TALENTS } from './tables/talents';
import { helpSchema } from '../core/sheet/help';

export const STARTING_HP = 6;
export const STARTING_MOMENTUM = 2;
export const MAX_STRESS = 6;

/** Wider than the rules reach, since any value can be set by hand. */
export const LIMITS = {
  attribute: { min: -9, max: 9 },
  baseHp: { min: 1, max: 999 },
  stress: { min: 0, max: MAX_STRESS },
  fatigue: { min: 0, max: 12 },
  armorAdjustment: { min: -3, max: 3 },
  swarm: { min: 0, max: 999 },
} as const;

export const STATES = ['active', 'unconscious', 'incapacitated', 'stabilised', 'dead'] as const;

const attribute = whole(LIMITS.attribute);
const byGrade = v.object({
  failure: finite,
  partial: finite,
  success: finite,
  critical: finite,
});

const missionEntries = {
  number: count,
  name: shortText,
  startedOn: shortText,
  notes: longText,
  injuries: count,
  /** Action rolls by result, and the sum of each result's chances. */
  rolled: byGrade,
  expected: byGrade,
};

/** Another character: its id, and its codename when the link was made. */
const operativeEntries = { id: shortText, name: shortText };

const fields = v.object({
  name: shortText,
  /** Null once the operative is finished. `chosen` holds the attributes that have a score. */
  creation: v.nullable(v.object({ chosen: v.array(v.picklist(ATTRIBUTES)), swapped: v.boolean() })),
  attributes: v.object({
    strength: attribute,
    reflexes: attribute,
    tactics: attribute,
    willpower: attribute,
  }),
  /** The maximum before injuries. */
  baseHp: whole(LIMITS.baseHp),
  injuries: count,
  hp: count,
  momentum: count,
  stress: whole(LIMITS.stress),
  state: v.picklist(STATES),
  /** Panic and transcendent effects. Frail and Stalwart may repeat. */
  effects: list(v.picklist(EFFECTS), 99, 'effects'),
  bankedAdvantage: v.boolean(),
  armorAdjustment: v.object({ label: shortText, amount: whole(LIMITS.armorAdjustment) }),
  owed: v.object({
    wound: v.nullable(v.object({ pastZero: count, lethal: v.boolean() })),
    conscious: v.boolean(),
    stress: v.boolean(),
    insertion: v.boolean(),
    /** A talent manifested to attack, whose attack roll is still to come. */
    strike: v.nullable(v.picklist(TALENTS)),
    /** A talent rolled twice, to be re-rolled or improved. */
    duplicateTalent: v.nullable(shortText),
  }),

  talents: list(
    v.object({ name: shortText, note: longText, improved: count, locked: v.boolean() }),
    60,
    'talents',
  ),
  /** Talents that are in effect. */
  powers: list(
    v.object({
      name: v.picklist(TALENTS),
      bonus: count,
      rounds: v.nullable(count),
      time: v.nullable(shortText),
    }),
    TALENTS.length,
  ),
  precognitionUsed: v.boolean(),
  /** Psychic healing has worked on this operative since they last took damage. */
  psychicallyHealed: v.boolean(),
  skills: list(v.object({ name: shortText, field: shortText }), 60, 'skills'),
  /** `condition` is only for a drive of the player's own. */
  drive: v.nullable(v.object({ name: shortText, answer: longText, condition: longText })),
  languages: list(shortText, 40, 'languages'),

  items: list(itemSchema, 200, 'items'),
  nextItemId: count,
  fatigue: whole(LIMITS.fatigue),
  deprived: v.boolean(),

  battle: v.nullable(
    v.object({
      round: count,
      /** In the first round: whether initiative was won. */
      first: v.optional(v.boolean()),
      /** An action has been rolled this round. */
      acted: v.optional(v.boolean()),
    }),
  ),
  /** The worst damage of the latest round, against which further attackers are measured. */
  worstHit: v.nullable(
    v.object({
      damage: count,
      causedWound: v.boolean(),
      /** For the GM's foes: the round that they attacked in, and what each has dealt in it. */
      table: v.optional(v.object({ round: shortText, dealt: v.record(shortText, count) })),
    }),
  ),
  /** Under a foe's suppressing fire: what each risk costs, and the ends of rounds that it has yet to last. */
  suppressed: v.optional(
    v.object({
      damage: count,
      rounds: count,
      /** The GM's foe whose fire it is, and the round in which it began. */
      from: v.optional(v.object({ round: shortText, foe: count })),
    }),
  ),
  swarm: whole(LIMITS.swarm),
  clocks: clocksSchema,
  help: helpSchema,
  mission: v.nullable(
    v.object({
      ...missionEntries,
      rendezvousUsed: v.boolean(),
      /** The drive that stands in for Flux. */
      standIn: v.nullable(v.object({ name: v.picklist(DRIVES), answer: longText })),
    }),
  ),
  record: list(
    v.object({
      ...missionEntries,
      endedOn: shortText,
      drive: shortText,
      advance: v.nullable(longText),
      /** The operative was killed on it. */
      died: v.optional(v.literal(true)),
    }),
    2000,
    'missions on the record',
  ),
  /** The day of the operative's death. Sheets from before it was recorded have none. */
  diedOn: v.optional(shortText),
  /** The dead operative whose place this one took, and the number of their last finished mission. */
  replaces: v.optional(v.object({ ...operativeEntries, after: count })),
  replacedBy: v.optional(v.object(operativeEntries)),
  houseRules: houseRulesSchema,
});

export type Sheet = v.InferOutput<typeof fields>;
export type Turn = TurnOf<Sheet>;
export type Mission = NonNullable<Sheet['mission']>;
export type PastMission = Sheet['record'][number];
export type OperativeLink = NonNullable<Sheet['replacedBy']>;
export type Talent = Sheet['talents'][number];
export type Power = Sheet['powers'][number];
export type Skill = Sheet['skills'][number];

export function maxHp(sheet: Sheet): number {
  return sheet.baseHp - sheet.injuries;
}

function fitsItsSlots({ items }: Sheet): boolean {
  return ZONES.every(
    (zone) => sum(items.filter(({ place }) => place === zone).map(({ size }) => size)) <= SLOTS[zone],
  );
}

function isWellPacked({ items, nextItemId }: Sheet): boolean {
  const hasHome = ({ place, bundle }: Item): boolean =>
    typeof place === 'string' || (!bundle && items.some((holder) => holder.id === place && holder.bundle));
  const ids = new Set(items.map(({ id }) => id));
  return ids.size === items.length && items.every((item) => item.id < nextItemId && hasHome(item));
}

export const sheetSchema: v.GenericSchema<Sheet> = v.pipe(
  fields,
  v.check((sheet) => sheet.hp <= maxHp(sheet), 'hp and injuries together are more than baseHp'),
  v.check(fitsItsSlots, 'items take more slots than there are'),
  v.check(isWellPacked, 'items have a repeated id or a missing bundle'),
);
