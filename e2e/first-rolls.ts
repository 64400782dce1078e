/** A roll that each game's Quick start has on its first tab. */
export const FIRST_ROLLS = {
  psiops: 'Tactics',
  alien: 'Wits',
  twilight: 'Agility',
  'beam-saber': 'Hunt',
  sojourner: 'Might',
};
