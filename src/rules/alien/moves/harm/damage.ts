export interface Blow {
  /** The weapon's own damage, and that with extra successes. */
  base: number;
  damage: number;
  armor: number;
  barrier: number;
  /** Armor piercing and a weak spot each lower armor by 1. */
  lowered: number;
}

/** A barrier that is tougher than the weapon's base damage stops it outright. */
export function damageThrough({ base, damage, armor, barrier, lowered }: Blow): {
  amount: number;
  why: string;
} {
  if (barrier > base) return { amount: 0, why: `barrier ${barrier} stops damage ${base}` };
  const worn = Math.max(0, armor - lowered);
  const terms = [
    `base ${base}`,
    damage > base && `successes +${damage - base}`,
    barrier && `barrier −${barrier}`,
    worn && `armor −${worn}`,
  ];
  return { amount: Math.max(0, damage - barrier - worn), why: terms.filter(Boolean).join(', ') };
}
