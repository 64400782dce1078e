import type { Grade, ShownModifier } from '../../../core/engine/events';
import { signed, sum } from '../../../core/sheet/numbers';
import type { Sheet } from '../../sheet';
import { ATTRIBUTE_NAMES, type Attribute } from '../../tables/attributes';
import { EFFECT_RULES } from '../../tables/effects';
import { powerOf } from '../condition/powers';

export type Edge = 'advantage' | 'disadvantage';

export interface Modifier {
  source: string;
  effect: number | Edge;
  topic?: string;
}

/** What the player can declare about any 2D6 roll. */
export interface RollOptions {
  /** The modifier, advantage and disadvantage that the GM gives. */
  modifier?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  /** The roll involves tiny components, for Microkinesis. */
  tiny?: boolean;
  // The rest apply to action rolls only.
  push?: boolean;
  pushEffect?: boolean;
  assisted?: boolean;
  tension?: boolean;
  forAlly?: boolean;
  /** The name of a skill that applies. */
  skill?: string;
  /** Amends the roll: the index of the die that the skill re-rolls. */
  reroll?: number;
  /** Amends the roll: the clocks that its result ticks. */
  ticks?: number[];
}

/** What a kind of roll brings to it. */
export interface RollSpec {
  attribute: Attribute;
  /** Only action rolls earn momentum, can be pushed, and use a banked advantage. */
  action: boolean;
  /** Counts as combat even with no battle on. */
  combat?: boolean;
  modifiers?: Modifier[];
  /** What the odds and the result call a grade, where the usual name would mislead. Grades of one name share their odds. */
  outcomes?: Partial<Record<Grade, string>>;
}

export function when(
  applies: unknown,
  source: string,
  effect: Modifier['effect'],
  topic: string = source,
): Modifier[] {
  return applies ? [{ source, effect, topic }] : [];
}

function fromEffects(sheet: Sheet, spec: RollSpec, options: RollOptions): Modifier[] {
  const situation = { 'in combat': spec.combat || sheet.battle, 'for an ally': options.forAlly };
  return [...new Set(sheet.effects)].flatMap((effect) => {
    const { advantageOn, disadvantageWhen } = EFFECT_RULES[effect];
    return [
      ...when(advantageOn === spec.attribute, effect, 'advantage'),
      ...when(spec.action && disadvantageWhen && situation[disadvantageWhen], effect, 'disadvantage'),
    ];
  });
}

function fromPowers(sheet: Sheet, spec: RollSpec, options: RollOptions): Modifier[] {
  const strength = powerOf(sheet, 'Augmented strength');
  const intuition = powerOf(sheet, 'Intuition');
  return [
    ...when(spec.action && powerOf(sheet, 'Attribute boost'), 'Attribute boost', 1),
    ...when(spec.attribute === 'strength' && strength, 'Augmented strength', strength?.bonus ?? 0),
    ...when(intuition, 'Intuition', intuition?.bonus ?? 0),
    ...when(options.tiny && powerOf(sheet, 'Microkinesis'), 'Microkinesis', 'advantage'),
  ];
}

function forActionRolls(sheet: Sheet, options: RollOptions): Modifier[] {
  return [
    ...when(options.skill && sheet.houseRules.skillGives === '+1', options.skill ?? '', 1, 'Skills'),
    ...when(sheet.bankedAdvantage, 'Banked advantage', 'advantage'),
    ...when(options.push, 'Push', 'advantage', 'Pushing yourself'),
    ...(sheet.help ?? []).flatMap(({ from }) => when(true, `${from} assists`, 'advantage', 'Assist')),
    ...when(options.assisted, 'An ally’s assist', 'advantage', 'Assist'),
    ...when(options.tension, 'Tension', 'advantage', 'Adding tension'),
  ];
}

/** The one list behind the tray, the odds and the roll. */
export function modifiersOf(sheet: Sheet, spec: RollSpec, options: RollOptions): Modifier[] {
  return [
    {
      source: ATTRIBUTE_NAMES[spec.attribute],
      effect: sheet.attributes[spec.attribute],
      topic: 'Attributes',
    },
    ...(spec.modifiers ?? []),
    ...fromPowers(sheet, spec, options),
    ...fromEffects(sheet, spec, options),
    ...(spec.action ? forActionRolls(sheet, options) : []),
    ...when(options.modifier, 'GM’s modifier', options.modifier ?? 0, 'Action rolls'),
    ...when(options.advantage, 'GM’s call', 'advantage', 'Advantage and disadvantage'),
    ...when(options.disadvantage, 'GM’s call', 'disadvantage', 'Advantage and disadvantage'),
  ];
}

export function bonusOf(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ effect }) => (typeof effect === 'number' ? effect : 0)));
}

/** Advantages never stack, and any advantage cancels any disadvantage. */
export function edgeOf(modifiers: readonly Modifier[]): Edge | null {
  const has = (edge: Edge): boolean => modifiers.some(({ effect }) => effect === edge);
  if (has('advantage') === has('disadvantage')) return null;
  return has('advantage') ? 'advantage' : 'disadvantage';
}

export function showModifiers(modifiers: readonly Modifier[]): ShownModifier[] {
  const cancelled = edgeOf(modifiers) === null;
  return modifiers.map(({ effect, ...rest }) => {
    if (typeof effect === 'number') return { ...rest, effect: signed(effect) };
    const name = effect === 'advantage' ? 'Advantage' : 'Disadvantage';
    if (cancelled) return { ...rest, effect: `${name}, cancelled` };
    return { ...rest, effect: name, tone: effect === 'advantage' ? 'good' : 'bad' };
  });
}
