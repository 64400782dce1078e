export const ATTRIBUTES = ['strength', 'reflexes', 'tactics', 'willpower'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  strength: 'Strength',
  reflexes: 'Reflexes',
  tactics: 'Tactics',
  willpower: 'Willpower',
};
