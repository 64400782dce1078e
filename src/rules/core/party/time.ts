export const SHIFTS_A_DAY = 4;
export const SHIFT_NAMES = ['Morning', 'Afternoon', 'Evening', 'Night'] as const;

// A shift is known by how many have passed before it, so 0 is the first day's morning.

export const dayOf = (shift: number): number => Math.floor(shift / SHIFTS_A_DAY);
export const morningOf = (shift: number): number => dayOf(shift) * SHIFTS_A_DAY;
export const shiftName = (shift: number): string => SHIFT_NAMES[shift % SHIFTS_A_DAY] ?? '';
export const timeOfDay = (shift: number): string =>
  `Day ${dayOf(shift) + 1}, ${shiftName(shift).toLowerCase()}`;
