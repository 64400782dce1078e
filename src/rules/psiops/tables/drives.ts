/** In D66 order. */
// prettier-ignore
export const DRIVES = [
  'Abandoned', 'Amnesiac', 'Avenger', 'Chessmaster', 'Cleanup', 'Crusader',
  'Cultist', 'Dealmaker', 'Diplomat', 'Firebrand', 'Flux', 'Fugitive',
  'Gladiator', 'Guardian', 'Healer', 'Icon', 'Maverick', 'Mercenary',
  'Muddler', 'Nihilist', 'Partisan', 'Peacemaker', 'Punk', 'Provider',
  'Repentant', 'Representative', 'Return', 'Retired', 'Rookie', 'Scholar',
  'Skeptic', 'Slacker', 'Undercover', 'Wanderer', 'Wildcard', 'Wretch',
] as const;
export type DriveName = (typeof DRIVES)[number];
