import * as v from 'valibot';
import { finite } from '../sheet/fields';

export const GRADES = ['failure', 'partial', 'success', 'critical'] as const;
export type Grade = (typeof GRADES)[number];

const tone = v.picklist(['good', 'bad']);
export type Tone = v.InferOutput<typeof tone>;

const die = v.object({
  sides: finite,
  face: finite,
  dropped: v.optional(v.boolean()),
  /** The face that a re-roll replaced. */
  was: v.optional(finite),
  /** Names a die that is not one of the plain ones, such as a stress die. */
  special: v.optional(v.string()),
  /** In a pool: whether its face counts for or against. */
  counts: v.optional(tone),
});
export type ShownDie = v.InferOutput<typeof die>;

const modifier = v.object({
  source: v.string(),
  effect: v.string(),
  tone: v.optional(tone),
  /** The title of its entry in the rules reference. */
  topic: v.optional(v.string()),
});
export type ShownModifier = v.InferOutput<typeof modifier>;

/** Events are finished facts: a log stays readable without the rules that wrote it. */
export const eventSchema = v.variant('type', [
  v.object({
    type: v.literal('roll'),
    dice: v.array(die),
    modifiers: v.array(modifier),
    bonus: finite,
    /** Null for a pool, whose verdict counts its successes. */
    total: v.nullable(finite),
    verdict: v.string(),
    grade: v.nullable(v.picklist(GRADES)),
    /** The grade whose colour it takes, where two grades are one result. */
    shownAs: v.optional(v.picklist(GRADES)),
    /** The table has yet to say how it went. */
    pending: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('figure'),
    id: v.optional(v.string()),
    label: v.string(),
    value: v.string(),
    why: v.optional(v.string()),
    dice: v.optional(v.array(die)),
  }),
  v.object({
    type: v.literal('change'),
    /** The id of the reading that changed. Events that format 1 stored have none. */
    id: v.optional(v.string()),
    label: v.string(),
    from: v.nullable(v.string()),
    to: v.string(),
    why: v.optional(v.string()),
    tone: v.optional(tone),
  }),
  v.object({ type: v.literal('note'), text: v.string() }),
]);

export type GameEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
