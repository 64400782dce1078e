import * as v from 'valibot';
import { ATTRIBUTES } from '../../src/rules/psiops/tables/attributes';
import { RANGES } from '../../src/rules/psiops/tables/ranges';

// The vocabulary of a cases file, which docs/cases.md describes. Objects are strict, so that a misspelt word
// is an error and not a case that silently tests less.

const integer = v.pipe(v.number(), v.integer());
const number = v.optional(integer);
const flag = v.optional(v.boolean());
const names = v.optional(v.array(v.string()));
const attribute = v.optional(v.picklist(ATTRIBUTES), 'strength');

const given = v.strictObject({
  strength: number,
  reflexes: number,
  tactics: number,
  willpower: number,
  baseHp: number,
  injuries: number,
  hp: number,
  momentum: number,
  stress: number,
  ammo: number,
  effects: names,
  talents: names,
  weapon: v.optional(v.string()),
  deprived: flag,
});

export const FACTS = [
  'total',
  'tier',
  'dealt',
  'hp',
  'maxHp',
  'injuries',
  'armor',
  'momentum',
  'stress',
  'ammo',
  'effects',
  'locked',
  'banked',
  'state',
  'owes',
  'refused',
] as const;
export type Fact = (typeof FACTS)[number];

const common = {
  dice: v.optional(v.array(integer), []),
  // oxlint-disable-next-line unicorn/no-thenable -- the format's own word
  then: v.optional(v.record(v.picklist(FACTS), v.unknown()), {}),
};
const edged = { ...common, advantage: flag, disadvantage: flag, push: flag, modifier: number };
const skilled = { ...edged, attribute, reroll: v.optional(v.strictTuple([integer, integer])) };

const step = v.variant('do', [
  v.strictObject({ do: v.literal('action'), ...skilled }),
  v.strictObject({
    do: v.literal('attack'),
    ...skilled,
    range: v.optional(v.picklist(RANGES)),
    aimed: flag,
    prone: flag,
    targetProne: flag,
    second: flag,
    suppress: flag,
    cover: number,
    targetArmor: number,
  }),
  v.strictObject({
    do: v.literal('defend'),
    ...skilled,
    enemyDamage: v.optional(integer, 0),
    cover: number,
    ignoresArmor: flag,
    nonLethal: flag,
  }),
  v.strictObject({ do: v.literal('talent'), ...edged, talent: v.string() }),
  v.strictObject({ do: v.literal('determination'), ...common, attribute }),
  v.strictObject({ do: v.literal('stress'), ...common, amount: integer }),
  v.strictObject({ do: v.literal('rendezvous'), ...common, choice: v.picklist(['heal', 'rest', 'intel']) }),
  v.strictObject({ do: v.picklist(['initiative', 'calm', 'resolve', 'endMission']), ...common }),
]);

export const caseSchema = v.object({
  name: v.string(),
  given: v.optional(given, {}),
  steps: v.pipe(v.array(step), v.minLength(1)),
});

export type Given = v.InferOutput<typeof given>;
export type Step = v.InferOutput<typeof step>;
