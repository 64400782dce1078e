import type { SkillName } from './skills';

export const RANGES = ['close', 'nearby', 'far', 'remote'] as const;
export type Range = (typeof RANGES)[number];

export const RANGE_NAMES: Record<Range, string> = {
  close: 'Close',
  nearby: 'Nearby',
  far: 'Far',
  remote: 'Remote',
};

export const WEAPON_CLASSES = [
  'Handgun',
  'Assault',
  'Rifle',
  'Shotgun',
  'Melee',
  'Heavy',
  'Thrown',
  'Placed',
] as const;
export type WeaponClass = (typeof WEAPON_CLASSES)[number];

/** A band that is left out is out of range. */
export type RangeModifiers = Partial<Record<Range, number>>;

export const WEAPON_CLASS_RULES: Record<WeaponClass, { ranges: RangeModifiers; skill: SkillName | null }> = {
  Handgun: { ranges: { close: 0, nearby: 0, far: -2 }, skill: 'Gun combat, pistol' },
  Assault: { ranges: { close: -1, nearby: 0, far: -1, remote: -2 }, skill: 'Gun combat, rifle' },
  Rifle: { ranges: { close: -2, nearby: 0, far: 0, remote: -1 }, skill: 'Gun combat, rifle' },
  Shotgun: { ranges: { close: 0, nearby: -1, far: -2 }, skill: 'Gun combat, shotgun' },
  Melee: { ranges: { close: 0 }, skill: 'Melee combat' },
  Heavy: { ranges: { nearby: -1, far: 0, remote: 0 }, skill: 'Heavy weapons' },
  Thrown: { ranges: { close: 0, nearby: -1 }, skill: null },
  Placed: { ranges: { close: 0, nearby: 0, far: 0, remote: 0 }, skill: 'Demolitions' },
};
