/** By character, then by tray: the options that carry over between rolls of the battle that is on. */
export const battleMemory = new Map<string, Record<string, object>>();
