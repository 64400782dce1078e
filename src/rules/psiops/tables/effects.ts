import type { Attribute } from './attributes';

/** Both in D6 order. */
export const PANIC = ['Fearful', 'Frail', 'Hopeless', 'Insulting', 'Reckless', 'Selfish'] as const;
export const TRANSCENDENT = [
  'Courageous',
  'Cunning',
  'Dexterous',
  'Focused',
  'Powerful',
  'Stalwart',
] as const;
export const EFFECTS = [...PANIC, ...TRANSCENDENT] as const;
export type Effect = (typeof EFFECTS)[number];

interface EffectRule {
  text: string;
  /** Only effects on armor add up when repeated. */
  armor?: number;
  advantageOn?: Attribute;
  disadvantageWhen?: 'in combat' | 'for an ally';
  /** Said after a successful action roll. */
  onSuccess?: string;
}

export const EFFECT_RULES: Record<Effect, EffectRule> = {
  Fearful: { text: 'Your action rolls in combat have disadvantage.', disadvantageWhen: 'in combat' },
  Frail: { text: 'Your armor is 1 lower.', armor: -1 },
  Hopeless: { text: 'Initiative fails without a roll.' },
  Insulting: { text: 'When you see an ally fail an action roll, tell them to take 1 stress.' },
  Reckless: { text: 'Your momentum is gone, and you earn none.' },
  Selfish: { text: 'Action rolls for an ally’s sake have disadvantage.', disadvantageWhen: 'for an ally' },
  Courageous: {
    text: 'Each action roll you succeed at lets allies in sight shed 2 stress.',
    onSuccess: 'Courageous: tell allies in sight to remove 2 stress.',
  },
  Cunning: { text: 'Tactics rolls have advantage.', advantageOn: 'tactics' },
  Dexterous: { text: 'Reflexes rolls have advantage.', advantageOn: 'reflexes' },
  Focused: { text: 'Willpower rolls have advantage.', advantageOn: 'willpower' },
  Powerful: { text: 'Strength rolls have advantage.', advantageOn: 'strength' },
  Stalwart: { text: 'Your armor is 1 higher.', armor: 1 },
};
