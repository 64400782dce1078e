/** In D66 order. */
// prettier-ignore
export const SKILLS = [
  'Admin', 'Aircraft', 'Animals', 'Athletics', 'Bribery', 'Carousing',
  'Comms', 'Computers', 'Deception', 'Demolitions', 'Electronics', 'Engineering',
  'Ground vehicles', 'Gun combat, machine gun', 'Gun combat, pistol', 'Gun combat, rifle', 'Gun combat, shotgun', 'Gunnery',
  'Heavy weapons', 'Investigation', 'Leadership', 'Liaison', 'Mechanics', 'Medicine',
  'Melee combat', 'Navigation', 'Parachute', 'Recon', 'Science', 'Stealth',
  'Streetwise', 'Subaquatic', 'Survival', 'Tactics', 'Tracking', 'Watercraft',
] as const;
export type SkillName = (typeof SKILLS)[number];
